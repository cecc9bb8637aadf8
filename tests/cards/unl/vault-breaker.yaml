title: Two keywords until the turn ends
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Vault Breaker targeting ally
  - resolve
  - check: {ally: {might: 2, has: [Assault 2, Ganking]}}
  - Ana ends the turn
expect:
  ally: {lacks: [Assault, Ganking]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Vault Breaker]
  Bo: {}
expect:
  Vault Breaker: {has: [Action]}
