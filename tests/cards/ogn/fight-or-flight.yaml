title: It sends a unit home from a battlefield
players:
  Ana: {hand: [Fight or Flight]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Fight or Flight targeting reserve
  - Ana plays Fight or Flight targeting guard
expect:
  guard: {at: Bo's base, exhausted: false}
  Fight or Flight: {has: [Hidden, Action]}
---
title: The step may name the enemy's base
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Fight or Flight targeting guard to Bo's base
expect:
  guard: {at: base}
