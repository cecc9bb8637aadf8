title: Two enemies dying beside him bring one exhausted rune
players:
  Ana:
    base: [Nasus Guardian of Knowledge]
    runes: {Mind: 2}
  Bo:
    at: {left: [{might: 1, id: guard}, {might: 1, id: other}]}
steps:
  - Ana moves Nasus Guardian of Knowledge to left
expect:
  Ana: {channeled: 1, runes: 3, ready_runes: 2}
---
title: A death elsewhere brings none
players:
  Ana:
    runes: {Mind: 2}
    at: {left: [Nasus Guardian of Knowledge]}
  Bo:
    at: {right: [{might: 1, id: far}]}
steps:
  - Ana plays Incinerate targeting far
expect:
  far: {at: trash}
  Ana: {channeled: 0}
---
title: Dying with the enemy, he channels nothing
players:
  Ana: {base: [Nasus Guardian of Knowledge]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana moves Nasus Guardian of Knowledge to left
expect:
  guard: {at: trash}
  Ana: {channeled: 0}
