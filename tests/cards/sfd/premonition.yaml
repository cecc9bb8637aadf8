title: Three cards
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Premonition
expect:
  Ana: {drew: 3, paid: {energy: 2, power: 3}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Premonition]
  Bo: {}
expect:
  Premonition: {has: [Reaction]}
