title: A costly spell is drawn and the other three cards go under the deck
players:
  Ana:
    deck: [Cleave, Gust, Flash, Vengeance, Charm]
  Bo: {}
steps:
  - Ana plays Fate Weaver
choices:
  - Ana picks Vengeance for Fate Weaver
expect:
  Vengeance: {at: hand}
  Ana: {drew: 1, deck_top: [Charm], revealed: [Vengeance]}
---
title: Cheap spells, units and the fifth card are out of reach
players:
  Ana:
    deck: [Cleave, Wind Wall, Playful Phantom, Flash, Vengeance]
  Bo: {}
steps:
  - Ana plays Fate Weaver
expect:
  Ana: {drew: 0, deck_top: [Vengeance]}
---
title: The reveal can be declined
players:
  Ana:
    deck: [Vengeance, Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Fate Weaver
choices:
  - Ana declines Fate Weaver
expect:
  Ana: {drew: 0}
---
title: Accepting takes the only spell that fits
players:
  Ana:
    deck: [Vengeance, Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Fate Weaver
choices:
  - Ana accepts Fate Weaver
expect:
  Vengeance: {at: hand}
