title: Two damage outside combat, and none in base
players:
  Ana:
    hand: [Sudden Storm]
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Sudden Storm targeting foe
  - Ana plays Sudden Storm targeting guard
expect:
  guard: {damage: 2}
---
title: An attacker takes four
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 7, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Sudden Storm targeting raider
  - resolve
  - stop
expect:
  raider: {damage: 4}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Sudden Storm]
  Bo: {}
expect:
  Sudden Storm: {has: [Hidden, Action]}
