title: Repeated, it finds a unit in each set of three
players:
  Ana:
    deck: [Cleave, Gust, Shipyard Skulker, Playful Phantom, Flash, Charm, Defy]
  Bo: {}
steps:
  - Ana plays Double Trouble with Repeat
choices:
  - Ana picks Shipyard Skulker for Double Trouble
  - Ana picks Playful Phantom for Double Trouble
expect:
  Shipyard Skulker: {at: hand}
  Playful Phantom: {at: hand}
  Ana: {drew: 2, deck_top: [Defy], paid: {energy: 4, power: 0}}
---
title: With no unit all three go under
players:
  Ana:
    deck: [Cleave, Gust, Seal of Rage, Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Double Trouble
expect:
  Ana: {drew: 0, deck_top: [Shipyard Skulker]}
---
title: Nothing has to be taken
players:
  Ana:
    deck: [Stalwart Poro, Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Double Trouble
choices:
  - Ana picks nothing for Double Trouble
expect:
  Ana: {drew: 0}
