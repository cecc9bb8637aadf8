title: The discounts at three and six XP
players:
  Ana:
    xp: 3
  Bo:
    xp: 6
steps:
  - Ana plays Master Yi Unstoppable
  - Ana ends the turn
  - Bo plays Master Yi Unstoppable
expect:
  Ana: {paid: {energy: 10, power: 2}}
  Bo: {paid: {energy: 8, power: 1}}
---
title: Full price at two XP and the largest discount at eleven
players:
  Ana:
    xp: 2
  Bo:
    xp: 11
steps:
  - Ana plays Master Yi Unstoppable
  - Ana ends the turn
  - Bo plays Master Yi Unstoppable
expect:
  Ana: {paid: {energy: 12, power: 3}}
  Bo: {paid: {energy: 6, power: 0}}
---
title: Enemies can choose him at fifteen XP but not at sixteen
players:
  Ana:
    xp: 15
    base: [{card: Master Yi Unstoppable, id: pupil}]
    hand: [Discipline]
  Bo:
    xp: 16
    base: [{card: Master Yi Unstoppable, id: sage}]
steps:
  - illegal: Ana plays Discipline targeting sage
  - Ana plays Discipline targeting pupil
  - Bo responds with Stupefy targeting pupil
expect:
  pupil: {might: 13}
  sage: {might: 12}
---
title: A teammate may choose him at sixteen XP
mode: 2v2
players:
  Ana:
    xp: 16
    base: [Master Yi Unstoppable]
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Cy plays Discipline targeting Master Yi Unstoppable
expect:
  Master Yi Unstoppable: {might: 14}
