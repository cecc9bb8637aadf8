title: Repeated on two units, and gone next turn
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 3, id: pal}]
  Bo: {}
steps:
  - Ana plays Feral Strength targeting ally then pal with Repeat
  - resolve
  - check: {ally: {might: 4}, pal: {might: 5}}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Feral Strength]
  Bo: {}
expect:
  Feral Strength: {has: [Reaction]}
