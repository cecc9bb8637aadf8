title: Every hit on that unit is doubled until the turn ends
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}, {might: 5, id: guard}]}
steps:
  - Ana plays Lotus Trap targeting giant
  - Ana plays Incinerate targeting giant
  - Ana plays Flurry of Blades
  - resolve
  - check: {giant: {damage: 6}, guard: {damage: 1}}
  - Ana ends the turn
  - Bo plays Hextech Ray targeting giant
expect:
  giant: {damage: 3}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Lotus Trap]
  Bo: {}
expect:
  Lotus Trap: {has: [Hidden, Reaction]}
---
title: Two Traps quadruple the damage
players:
  Ana: {}
  Bo:
    at: {left: [{might: 13, id: giant}]}
steps:
  - Ana plays Lotus Trap targeting giant
  - Ana plays Lotus Trap targeting giant
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 12}
