title: One opponent's top card is played free and the other's is recycled
players:
  Ana: {}
  Bo:
    deck: [Playful Phantom]
  Cy:
    deck: [Shipyard Skulker, Gust]
steps:
  - Ana plays Drakehound Packmaster
choices:
  - Ana picks Playful Phantom for Drakehound Packmaster
expect:
  Playful Phantom: {at: base, controller: Ana}
  Shipyard Skulker: {at: deck}
  Cy: {deck_top: [Gust]}
  Ana: {paid: {energy: 9, power: 2}}
---
title: A borrowed spell is hers to aim and ends in its owner's trash
players:
  Ana: {}
  Bo:
    deck: [Vengeance]
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Drakehound Packmaster
choices:
  - Ana targets foe with Vengeance
expect:
  foe: {at: trash}
  Bo: {trash: 2}
  Ana: {paid: {energy: 9, power: 2}}
---
title: A spell with no target stays banished
players:
  Ana: {}
  Bo:
    deck: [Wind Wall]
steps:
  - Ana plays Drakehound Packmaster
expect:
  Wind Wall: {at: banishment}
