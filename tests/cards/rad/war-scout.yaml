title: A unit gains 2 Might for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays War Scout
  - settle
  - check:
      ally: {might: 4}
      War Scout: {might: 2, has: [Accelerate]}
  - Ana ends the turn
choices:
  - Ana targets ally with War Scout
expect:
  ally: {might: 2}
---
title: War Scout enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays War Scout with Accelerate
expect:
  War Scout: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
