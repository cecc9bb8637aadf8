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
