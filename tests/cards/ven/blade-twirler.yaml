title: Only the first move of the turn burns a card
players:
  Ana:
    base: [Blade Twirler]
  Bo:
    deck: [Cleave, Gust]
steps:
  - Ana moves Blade Twirler to left
  - Ana plays Flash targeting Blade Twirler
choices:
  - Ana targets Bo with Blade Twirler
expect:
  Cleave: {at: trash}
  Bo: {deck_top: [Gust], trash: 1}
  Ana: {deck: 30}
---
title: A move made earlier in the turn was the first
players:
  Ana: {base: [{card: Blade Twirler, moved: 1}]}
  Bo: {}
steps:
  - Ana moves Blade Twirler to left
expect:
  Ana: {trash: 0}
  Bo: {trash: 0}
---
title: Being moved by an opponent counts
players:
  Ana: {}
  Bo: {base: [Blade Twirler]}
steps:
  - Ana plays Charm targeting Blade Twirler to left
choices:
  - Bo targets Ana with Blade Twirler
expect:
  Ana: {deck: 29}
