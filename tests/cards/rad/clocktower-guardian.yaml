title: Playing it sifts three cards
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - Ana plays Clocktower Guardian
choices:
  - Ana picks Cleave, Gust and Flash for Clocktower Guardian
expect:
  Ana: {deck_top: [Charm]}
---
title: Holding sifts three before the draw
phase: start
players:
  Ana:
    at: {left: [Clocktower Guardian]}
    deck: [Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - settle
choices:
  - Ana picks Cleave and Flash for Clocktower Guardian
expect:
  Gust: {at: hand}
  Ana: {deck_top: [Charm]}
---
title: Its death offers the top card for its Power alone
players:
  Ana: {}
  Bo:
    base: [Clocktower Guardian]
    deck: [Yasuo Remorseful]
steps:
  - Ana plays Vengeance targeting Clocktower Guardian
choices:
  - Bo accepts Clocktower Guardian
expect:
  Yasuo Remorseful: {at: base}
  Bo: {paid: {energy: 0, power: 2}}
---
title: A declined card stays banished
players:
  Ana:
    base: [Clocktower Guardian]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Clocktower Guardian
choices:
  - Ana declines Clocktower Guardian
expect:
  Shipyard Skulker: {at: banishment}
