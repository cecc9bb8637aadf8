title: Repeated, it goes below zero for the turn
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Frigid Touch targeting foe then foe with Repeat
  - resolve
  - check: {foe: {might: -1}}
  - Ana ends the turn
expect:
  foe: {might: 3}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Frigid Touch]
  Bo: {}
expect:
  Frigid Touch: {has: [Reaction]}
