title: Five Might until the turn ends
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Punch First targeting ally
  - resolve
  - check: {ally: {might: 7}}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Punch First]
  Bo: {}
expect:
  Punch First: {has: [Action]}
