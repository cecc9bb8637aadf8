title: One card for each Mighty unit of yours
players:
  Ana:
    base: [{might: 5, id: ally}, {might: 4, id: scout}]
    at: {left: [{might: 7, id: pal}]}
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - Ana plays Show of Strength
expect:
  Ana: {drew: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Show of Strength]
  Bo: {}
expect:
  Show of Strength: {has: [Reaction]}
