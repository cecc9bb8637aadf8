title: Has its printed keywords
players:
  Ana:
    hand: [Sharkling]
  Bo: {}
expect:
  Sharkling: {has: [Accelerate, Assault 4]}
---
title: Sharkling enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sharkling with Accelerate
expect:
  Sharkling: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
