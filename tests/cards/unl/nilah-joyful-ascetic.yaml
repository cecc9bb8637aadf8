title: Her own move earns XP and a friend's does not
players:
  Ana:
    at: {left: [Nilah Joyful Ascetic, {might: 1, id: ally}]}
  Bo: {}
steps:
  - Ana moves ally to base
  - Ana moves Nilah Joyful Ascetic to right
expect:
  Ana: {xp: 1}
  Nilah Joyful Ascetic: {at: right, has: [Accelerate, Ganking]}
---
title: Nilah Joyful Ascetic enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Nilah Joyful Ascetic with Accelerate
expect:
  Nilah Joyful Ascetic: {exhausted: false}
  Ana: {paid: {energy: 4, power: 2}}
