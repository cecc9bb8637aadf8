title: Advancing digs three deep for a unit
players:
  Ana:
    base: [Rift Herald]
    deck: [Cleave, Gust, Shipyard Skulker, Stalwart Poro]
  Bo: {}
steps:
  - Ana moves Rift Herald to left
choices:
  - Ana picks Shipyard Skulker for Rift Herald
expect:
  Shipyard Skulker: {at: hand}
  Ana: {drew: 1, deck_top: [Stalwart Poro]}
---
title: Retreating digs for nothing, and its death plays a unit for Power alone
players:
  Ana:
    hand: [Vengeance, Yasuo Remorseful]
    deck: [Shipyard Skulker]
    at: {left: [Rift Herald, {might: 1, id: ally}]}
  Bo: {}
steps:
  - Ana moves Rift Herald to base
  - Ana plays Vengeance targeting Rift Herald
choices:
  - Ana picks Yasuo Remorseful for Rift Herald
expect:
  Yasuo Remorseful: {at: base}
  Ana: {paid: {energy: 4, power: 4}, drew: 0, deck_top: [Shipyard Skulker]}
---
title: Its controller need not play a unit
players:
  Ana:
    base: [Rift Herald]
    hand: [Vengeance, Playful Phantom]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Rift Herald
choices:
  - Ana declines Rift Herald
expect:
  Playful Phantom: {at: hand}
---
title: A unit picked from hand arrives in base
players:
  Ana:
    base: [Rift Herald]
    hand: [Vengeance, Playful Phantom]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Rift Herald
choices:
  - Ana picks Playful Phantom for Rift Herald
expect:
  Playful Phantom: {at: base}
