title: Switched on by the second Power spent, until the turn ends
players:
  Ana:
    base: [Sivir Mercenary]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - resolve
  - check: {Sivir Mercenary: {might: 4, lacks: [Ganking]}}
  - Ana plays Hextech Ray targeting guard
  - resolve
  - check: {Sivir Mercenary: {might: 6, has: [Ganking]}}
  - Ana ends the turn
expect:
  Sivir Mercenary: {might: 4, lacks: [Ganking]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Sivir Mercenary]
  Bo: {}
expect:
  Sivir Mercenary: {has: [Accelerate]}
---
title: Her own cost and Accelerate switch her on
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sivir Mercenary with Accelerate
expect:
  Sivir Mercenary: {might: 6, has: [Ganking], exhausted: false}
