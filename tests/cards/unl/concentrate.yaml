title: Full price at 5 XP
players:
  Ana:
    xp: 5
  Bo: {}
steps:
  - Ana plays Concentrate
expect:
  Ana: {drew: 2, paid: {energy: 5, power: 0}}
---
title: Two off at 6 XP
players:
  Ana:
    xp: 6
  Bo: {}
steps:
  - Ana plays Concentrate
expect:
  Ana: {drew: 2, paid: {energy: 3, power: 0}}
---
title: Four off at 11 XP, and the discounts do not add
players:
  Ana:
    xp: 11
  Bo: {}
steps:
  - Ana plays Concentrate
expect:
  Ana: {drew: 2, paid: {energy: 1, power: 0}}
