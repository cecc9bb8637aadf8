title: Only her own exhausted units are counted
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: tired, exhausted: true}, {might: 2, id: scout}, {card: Orb of Regret, exhausted: true}]
  Bo:
    base: [{might: 5, id: brute, exhausted: true}]
steps:
  - Ana plays High Note targeting brute
expect:
  brute: {might: 3}
  High Note: {has: [Reaction]}
---
title: The count is taken on resolution
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays High Note targeting foe
  - Ana responds with Life from Stone
expect:
  foe: {might: 4}
