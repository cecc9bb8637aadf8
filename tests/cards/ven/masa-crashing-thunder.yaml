title: The extra Power stuns an enemy out at a battlefield
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Masa Crashing Thunder with the additional cost
expect:
  guard: {stunned: true}
  reserve: {stunned: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: No stun at the plain price
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Masa Crashing Thunder
expect:
  guard: {stunned: false}
  Ana: {paid: {energy: 4, power: 0}}
