title: The first mode bounces friends only
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Mesmerize]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - illegal: Ana plays Mesmerize with mode 1 targeting foe
  - Ana plays Mesmerize with mode 1 targeting ally
expect:
  ally: {at: hand}
  Mesmerize: {has: [Reaction]}
---
title: The second weakens enemies only, for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Mesmerize]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - illegal: Ana plays Mesmerize with mode 2 targeting ally
  - Ana plays Mesmerize with mode 2 targeting foe
  - resolve
  - check:
      foe: {might: 1}
  - Ana ends the turn
expect:
  foe: {might: 3}
