title: Protects its side until its controller's next turn
players:
  Ana:
    base: [Petricite Monument, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {ally: {has: [Deflect]}, foe: {lacks: [Deflect]}}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Petricite Monument: {at: trash}
  ally: {lacks: [Deflect]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Petricite Monument]
  Bo: {}
expect:
  Petricite Monument: {has: [Temporary]}
