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
---
title: It triggers on its own arrival
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Zero Point Inflection
expect:
  Ana: {drew: 2}
---
title: The turn's draw can set it off and hand over the game
phase: start
players:
  Ana:
    base: [Zero Point Inflection]
    hand_size: 9
  Bo:
    points: 7
steps:
  - settle
expect:
  game: {winner: Bo}
