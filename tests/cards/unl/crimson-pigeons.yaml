title: Bigger only during an attack with company
players:
  Ana:
    base: [Crimson Pigeons, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Crimson Pigeons and ally to left
  - check:
      Crimson Pigeons: {might: 5}
expect:
  Crimson Pigeons: {might: 3, at: left}
---
title: No bonus when attacking alone
attacker: Ana
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Crimson Pigeons]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - stop
expect:
  Crimson Pigeons: {might: 3}
---
title: No bonus when defending with company
attacker: Bo
turn: Bo
players:
  Ana:
    at: {left: [Crimson Pigeons, {might: 2, id: ally}]}
  Bo:
    at: {left: [{might: 1, id: raider}]}
steps:
  - stop
expect:
  Crimson Pigeons: {might: 3}
