title: One Might at five XP
players:
  Ana:
    xp: 5
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Combat Experience targeting ally
expect:
  ally: {might: 3}
---
title: Three at six XP, for the turn
players:
  Ana:
    xp: 6
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Combat Experience targeting ally
  - resolve
  - check: {ally: {might: 5}}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Combat Experience]
  Bo: {}
expect:
  Combat Experience: {has: [Reaction]}
