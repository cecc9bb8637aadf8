title: An ordinary death draws one
players:
  Ana:
    base: [LeBlanc Fragmented]
  Bo: {}
steps:
  - Ana plays Vengeance targeting LeBlanc Fragmented
expect:
  Ana: {drew: 1}
  LeBlanc Fragmented: {has: [Assault]}
---
title: Expiring in the Beginning Phase draws two before the turn's card
phase: start
players:
  Ana:
    base: [{card: LeBlanc Fragmented, keywords: [Temporary]}]
  Bo: {}
steps:
  - settle
expect:
  LeBlanc Fragmented: {at: trash}
  Ana: {drew: 3}
---
title: Dying in the opponent's Beginning Phase draws one
phase: start
battlefields: {left: Frozen Fortress}
players:
  Ana: {}
  Bo:
    at: {left: [{card: LeBlanc Fragmented, this_turn: -2}]}
steps:
  - settle
expect:
  Bo: {drew: 1}
