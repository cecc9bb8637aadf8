title: Bo on five points readies her and gives XP
players:
  Ana: {}
  Bo:
    points: 5
steps:
  - Ana plays Poppy Paragon
expect:
  Poppy Paragon: {exhausted: false, has: [Deflect]}
  Ana: {xp: 3}
---
title: Bo on four does not, whatever Ana has
players:
  Ana:
    points: 7
  Bo:
    points: 4
steps:
  - Ana plays Poppy Paragon
expect:
  Poppy Paragon: {exhausted: true}
  Ana: {xp: 0}
