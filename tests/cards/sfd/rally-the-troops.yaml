title: Buffs every later arrival this turn, and none after
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Rally the Troops
  - Ana plays Shipyard Skulker
  - Ana plays Desert's Call
  - resolve chain
  - check: {Ana: {drew: 1}}
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Playful Phantom
expect:
  Shipyard Skulker: {buffed: true}
  Sand Soldier: {buffed: true}
  ally: {buffed: false}
  Playful Phantom: {buffed: false}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Rally the Troops]
  Bo: {}
expect:
  Rally the Troops: {has: [Action]}
---
title: Tokens are buffed, once the unit is in
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Rally the Troops
  - Ana plays Desert's Call
expect:
  Sand Soldier: {might: 3}
