title: Three XP takes off three Energy
players:
  Ana:
    xp: 3
  Bo: {}
steps:
  - Ana plays Poppy Defender of the Meek with the additional cost
expect:
  Ana: {xp: 0, paid: {energy: 3, power: 1}}
  Poppy Defender of the Meek: {has: [Ambush, Tank]}
---
title: With two XP she is full price
players:
  Ana:
    xp: 2
    hand: [Poppy Defender of the Meek]
  Bo: {}
steps:
  - illegal: Ana plays Poppy Defender of the Meek with the additional cost
  - Ana plays Poppy Defender of the Meek
expect:
  Ana: {xp: 2, paid: {energy: 6, power: 1}}
---
title: She ambushes at the reduced price
turn: Bo
players:
  Ana:
    xp: 3
    at: {left: [{might: 1, id: holder}]}
    runes: {Order: 3}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Poppy Defender of the Meek to left with the additional cost
expect:
  raider: {at: trash}
  holder: {at: left}
  Ana: {xp: 0}
