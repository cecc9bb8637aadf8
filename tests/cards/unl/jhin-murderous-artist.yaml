title: His move pays for a spell, with no chain to wait on
players:
  Ana:
    at: {right: [Jhin Murderous Artist]}
    exhausted_runes: {Mind: 1}
    hand: [Hextech Ray]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana moves Jhin Murderous Artist to base
  - check: {game: {chain: []}}
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 3}
  Ana: {runes: 1}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Jhin Murderous Artist]
  Bo: {}
expect:
  Jhin Murderous Artist: {has: [Deflect, Ganking]}
---
title: An enemy's move of him pays his controller
players:
  Ana: {}
  Bo:
    base: [Jhin Murderous Artist]
steps:
  - Ana plays Charm targeting Jhin Murderous Artist to left
  - resolve
  - stop
expect:
  Bo: {pool: {energy: 1, power: 1}}
