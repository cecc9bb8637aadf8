title: Stops Bo's second spell
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Bo plays Cleave targeting guard
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Crumbling Sands targeting Hextech Ray
expect:
  guard: {at: left, damage: 0}
  Crumbling Sands: {has: [Reaction]}
---
title: Does nothing to his first
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Crumbling Sands targeting Hextech Ray
expect:
  guard: {at: trash}
---
title: Its own side's earlier spell does not count
players:
  Ana: {}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Dredge Up
  - Bo responds with Discipline targeting foe
  - Bo responds with Crumbling Sands targeting Dredge Up
expect:
  Ana: {drew: 1}
