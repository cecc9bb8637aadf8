title: Replays a friend for free, hits an enemy and is banished
players:
  Ana:
    base: [{card: Lecturing Yordle, buffed: true}]
    hand: [Arcane Shift]
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Arcane Shift targeting Lecturing Yordle and foe
  - Ana plays Arcane Shift targeting Lecturing Yordle and guard
expect:
  Lecturing Yordle: {at: base, buffed: false, exhausted: true}
  guard: {damage: 3}
  Arcane Shift: {at: banishment}
  Ana: {drew: 1, paid: {energy: 3, power: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Arcane Shift]
  Bo: {}
expect:
  Arcane Shift: {has: [Action]}
