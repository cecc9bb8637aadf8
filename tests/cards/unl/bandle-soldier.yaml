title: Ready on arrival at 3 XP
players:
  Ana:
    xp: 3
  Bo: {}
steps:
  - Ana plays Bandle Soldier
expect:
  Bandle Soldier: {exhausted: false}
---
title: Exhausted on arrival at 2 XP
players:
  Ana:
    xp: 2
  Bo: {}
steps:
  - Ana plays Bandle Soldier
expect:
  Bandle Soldier: {exhausted: true}
