title: Old XP does nothing, and new XP helps for that turn
players:
  Ana:
    xp: 4
    base: [Wily Newtfish]
  Bo: {}
steps:
  - check:
      Wily Newtfish: {might: 4, lacks: [Ganking]}
  - Ana plays Demacian Diplomat
  - settle
  - check:
      Wily Newtfish: {might: 5, has: [Ganking]}
  - Ana ends the turn
expect:
  Wily Newtfish: {might: 4, lacks: [Ganking]}
---
title: Spending the new XP does not turn it off
players:
  Ana:
    base: [Wily Newtfish, Crowd Favorite]
  Bo: {}
steps:
  - Ana plays Herald of Spring
  - Ana activates Crowd Favorite
expect:
  Ana: {xp: 0}
  Wily Newtfish: {might: 5}
