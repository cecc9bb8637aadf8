title: An enemy loses 3 Might, with no floor
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Riptide Mage
expect:
  guard: {might: -1}
  ally: {might: 2}
  Riptide Mage: {has: [Accelerate]}
---
title: Riptide Mage enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Riptide Mage with Accelerate
expect:
  Riptide Mage: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
