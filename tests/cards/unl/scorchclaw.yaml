title: At three XP it is bigger and arrives ready
players:
  Ana:
    xp: 3
  Bo: {}
steps:
  - Ana plays Scorchclaw
expect:
  Scorchclaw: {might: 4, exhausted: false}
---
title: At two XP it is neither
players:
  Ana:
    xp: 2
  Bo: {}
steps:
  - Ana plays Scorchclaw
expect:
  Scorchclaw: {might: 3, exhausted: true}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Scorchclaw]
  Bo: {}
expect:
  Scorchclaw: {has: [Hunt 2]}
---
title: Scorchclaw gains 2 XP by conquering
players:
  Ana: {base: [Scorchclaw]}
  Bo: {}
steps:
  - Ana moves Scorchclaw to left
expect:
  Ana: {xp: 2, points: 1}
