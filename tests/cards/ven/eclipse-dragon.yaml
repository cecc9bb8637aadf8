title: Moving on four runes draws
players:
  Ana:
    base: [Eclipse Dragon]
    runes: {Fury: 4}
  Bo: {}
steps:
  - Ana moves Eclipse Dragon to left
expect:
  Ana: {drew: 1}
  Eclipse Dragon: {has: [Accelerate]}
---
title: Exhausted runes count toward the fifth
players:
  Ana:
    base: [Eclipse Dragon]
    runes: {Fury: 4}
    exhausted_runes: {Fury: 1}
  Bo: {}
steps:
  - Ana moves Eclipse Dragon to left
expect:
  Ana: {drew: 0}
---
title: Eclipse Dragon enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Eclipse Dragon with Accelerate
expect:
  Eclipse Dragon: {exhausted: false}
  Ana: {paid: {energy: 9, power: 1}}
