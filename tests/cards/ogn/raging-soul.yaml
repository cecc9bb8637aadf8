title: A discard switches both keywords on until the turn ends
players:
  Ana: {base: [Raging Soul], hand: [Chemtech Enforcer, Cleave]}
  Bo: {}
steps:
  - check:
      Raging Soul: {lacks: [Assault, Ganking]}
  - Ana plays Chemtech Enforcer
  - resolve chain
  - check:
      Raging Soul: {has: [Assault, Ganking]}
  - Ana ends the turn
expect:
  Raging Soul: {lacks: [Assault, Ganking]}
---
title: A discard from before it was played counts
players:
  Ana: {hand: [Chemtech Enforcer, Raging Soul, Cleave]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
  - Ana plays Raging Soul
choices:
  - Ana picks Cleave for Chemtech Enforcer
expect:
  Raging Soul: {has: [Assault, Ganking]}
