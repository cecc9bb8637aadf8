title: Attacking a lone enemy gives XP and Might for the turn
players:
  Ana:
    base: [Kha'Zix Mutating Horror]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Kha'Zix Mutating Horror to left
  - settle
  - check:
      Kha'Zix Mutating Horror: {might: 6, at: left}
      Ana: {xp: 2}
  - Ana ends the turn
expect:
  Kha'Zix Mutating Horror: {might: 4, has: [Ambush]}
---
title: Defending against a lone enemy works too
turn: Bo
players:
  Ana:
    at: {left: [Kha'Zix Mutating Horror]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
expect:
  Kha'Zix Mutating Horror: {might: 6, at: left}
  Ana: {xp: 2}
---
title: Two enemies give nothing
players:
  Ana:
    base: [Kha'Zix Mutating Horror]
  Bo:
    at: {left: [{might: 1, id: guard}, {might: 1, id: other}]}
steps:
  - Ana moves Kha'Zix Mutating Horror to left
expect:
  Kha'Zix Mutating Horror: {might: 4}
  Ana: {xp: 0}
