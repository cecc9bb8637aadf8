title: Only an enemy that has moved can be sent away
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 2, id: holder}]}
  Bo:
    hand: [Siren's Song]
steps:
  - Ana moves scout to left
  - illegal: Bo plays Siren's Song targeting holder to base
  - Bo plays Siren's Song targeting scout to base
expect:
  scout: {at: base}
  left: {controller: none}
  Siren's Song: {has: [Reaction]}
---
title: It sends an attacker home
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Siren's Song targeting raider to base
expect:
  raider: {at: base}
  guard: {at: left}
---
title: A move stated in the position counts
players:
  Ana: {}
  Bo:
    at: {left: [{might: 1, id: guard, moved: 1}]}
steps:
  - Ana plays Siren's Song targeting guard to base
expect:
  guard: {at: base}
