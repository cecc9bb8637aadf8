title: A conquest plays one of the top two at full price
players:
  Ana:
    legend: Void Burrower
    base: [{might: 2, id: scout}]
    deck: [Shipyard Skulker, Cleave, Gust]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Void Burrower
  - Ana picks Shipyard Skulker for Void Burrower
expect:
  Void Burrower: {exhausted: true}
  Cleave: {at: deck}
  Ana: {paid: {energy: 3, power: 0}, deck_top: [Gust], controls: {Shipyard Skulker: 1}}
---
title: Already exhausted, it does nothing
players:
  Ana:
    legend: {card: Void Burrower, exhausted: true}
    base: [{might: 2, id: scout}]
    deck: [Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {deck_top: [Shipyard Skulker, Cleave]}
