title: It costs 1 when Bo has 5 points
players:
  Ana: {runes: {Calm: 3}}
  Bo: {points: 5}
steps:
  - Ana plays Find Your Center
expect:
  Ana: {paid: {energy: 1, power: 0}, drew: 1, channeled: 1, runes: 4, ready_runes: 2}
  Find Your Center: {has: [Action]}
---
title: It costs 3 when Bo has 4, whatever Ana has
players:
  Ana: {runes: {Calm: 3}, points: 6}
  Bo: {points: 4}
steps:
  - Ana plays Find Your Center
expect:
  Ana: {paid: {energy: 3, power: 0}, drew: 1, ready_runes: 0}
