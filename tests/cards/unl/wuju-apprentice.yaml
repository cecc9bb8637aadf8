title: Draws on arrival at six XP
players:
  Ana:
    xp: 6
  Bo: {}
steps:
  - Ana plays Wuju Apprentice
expect:
  Ana: {drew: 1}
---
title: Not at five
players:
  Ana:
    xp: 5
  Bo: {}
steps:
  - Ana plays Wuju Apprentice
expect:
  Ana: {drew: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Wuju Apprentice]
  Bo: {}
expect:
  Wuju Apprentice: {has: [Hunt]}
---
title: Wuju Apprentice gains 1 XP by conquering
players:
  Ana: {base: [Wuju Apprentice]}
  Bo: {}
steps:
  - Ana moves Wuju Apprentice to left
expect:
  Ana: {xp: 1, points: 1}
