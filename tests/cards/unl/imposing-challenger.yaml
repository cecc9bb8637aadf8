title: A smaller enemy is pushed to the other battlefield and an equal one stays
players:
  Ana:
    base: [Imposing Challenger]
  Bo:
    at: {left: [{might: 4, id: small}, {might: 5, id: equal}], right: [{might: 1, id: far}]}
steps:
  - Ana moves Imposing Challenger to left
  - resolve
  - stop
choices:
  - Ana accepts Imposing Challenger
expect:
  small: {at: right}
  equal: {at: left}
  far: {at: right}
---
title: Pumped in response, the enemy stays
players:
  Ana:
    base: [Imposing Challenger]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Imposing Challenger to left
  - Bo responds with Discipline targeting guard
  - resolve chain
  - stop
choices:
  - Ana targets guard with Imposing Challenger
  - Ana picks right for Imposing Challenger
expect:
  guard: {at: left}
