title: A play draws two, safely with eight other cards
players:
  Ana:
    base: [Zero Point Inflection]
    hand: [Shipyard Skulker]
    hand_size: 9
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
expect:
  Ana: {drew: 2, hand: 10}
  Zero Point Inflection: {at: base}
  Bo: {points: 0}
---
title: With nine others the hand, the gear and a point are lost
players:
  Ana:
    base: [Zero Point Inflection]
    hand: [Shipyard Skulker]
    hand_size: 10
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
expect:
  Ana: {drew: 2, hand: 0}
  Zero Point Inflection: {at: trash}
  Bo: {points: 1}
