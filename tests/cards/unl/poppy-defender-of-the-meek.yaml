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
