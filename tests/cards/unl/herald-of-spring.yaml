title: Two XP on arrival
players:
  Ana:
    xp: 1
  Bo: {}
steps:
  - Ana plays Herald of Spring
expect:
  Ana: {xp: 3}
  Bo: {xp: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Herald of Spring]
  Bo: {}
expect:
  Herald of Spring: {has: [Hunt]}
---
title: Herald of Spring gains 1 XP by conquering
players:
  Ana: {base: [Herald of Spring]}
  Bo: {}
steps:
  - Ana moves Herald of Spring to left
expect:
  Ana: {xp: 1, points: 1}
