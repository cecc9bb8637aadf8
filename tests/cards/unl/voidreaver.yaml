title: A won fight earns the XP for a buff
players:
  Ana:
    legend: Voidreaver
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - illegal: Ana activates legend ability 1 targeting raider
  - Ana moves raider to left
  - settle
  - check:
      Ana: {xp: 1}
  - Ana activates legend ability 1 targeting raider
expect:
  raider: {buffed: true}
  Ana: {xp: 0}
  Voidreaver: {exhausted: true}
---
title: Two XP brings home an exhausted friend only
players:
  Ana:
    legend: Voidreaver
    xp: 2
    at: {left: [{might: 2, id: tired, exhausted: true}, {might: 2, id: fresh}]}
  Bo:
    at: {right: [{might: 2, id: foe, exhausted: true}]}
steps:
  - illegal: Ana activates legend ability 2 targeting fresh
  - illegal: Ana activates legend ability 2 targeting foe
  - Ana activates legend ability 2 targeting tired
expect:
  tired: {at: base, exhausted: true}
  Ana: {xp: 0}
  Voidreaver: {exhausted: true}
