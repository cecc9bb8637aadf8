title: Holding channels a ready rune
phase: start
players:
  Ana:
    runes: {Body: 1}
    at: {left: [K'Sante Courageous]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {channeled: 3, ready_runes: 4}
  K'Sante Courageous: {has: [Accelerate, Shield 2]}
---
title: Conquering does not
players:
  Ana:
    base: [K'Sante Courageous]
  Bo: {}
steps:
  - Ana moves K'Sante Courageous to left
expect:
  Ana: {channeled: 0}
---
title: K'Sante Courageous enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays K'Sante Courageous with Accelerate
expect:
  K'Sante Courageous: {exhausted: false}
  Ana: {paid: {energy: 6, power: 1}}
