title: Has its printed keywords
players:
  Ana:
    hand: [Rengar Unseen]
  Bo: {}
expect:
  Rengar Unseen: {has: [Accelerate, Assault 2, Deflect, Ganking]}
---
title: Rengar Unseen enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Rengar Unseen with Accelerate
expect:
  Rengar Unseen: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
