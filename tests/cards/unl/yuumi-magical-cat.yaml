title: Attacking, she strengthens a companion for the turn
players:
  Ana:
    base: [Yuumi Magical Cat, {might: 2, id: ally}, {might: 2, id: pal}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Yuumi Magical Cat and ally to left
  - settle
  - check: {ally: {might: 5, has: [Tank]}, pal: {might: 2}, Yuumi Magical Cat: {at: left, might: 1}}
  - Ana ends the turn
expect:
  ally: {might: 2, lacks: [Tank]}
---
title: She does so on defense too
turn: Bo
players:
  Ana:
    at: {left: [Yuumi Magical Cat, {might: 2, id: ally}]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
expect:
  ally: {might: 5, has: [Tank]}
  raider: {at: trash}
