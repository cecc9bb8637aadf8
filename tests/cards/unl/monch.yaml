title: Cheaper and ready against a stunned enemy
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe, stunned: true}]
steps:
  - Ana plays Monch
expect:
  Monch: {exhausted: false}
  Ana: {paid: {energy: 4, power: 0}}
---
title: A stunned friend does not count
players:
  Ana:
    base: [{might: 2, id: ally, stunned: true}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Monch
expect:
  Monch: {exhausted: true}
  Ana: {paid: {energy: 6, power: 0}}
