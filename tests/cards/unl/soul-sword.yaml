title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Soul Sword, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Soul Sword to foe
  - Ana equips Soul Sword to ally
expect:
  Soul Sword: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: One more Might from three XP
players:
  Ana:
    xp: 3
    base: [{might: 2, id: ally, equipment: [Soul Sword]}]
  Bo:
    xp: 2
    base: [{might: 2, id: foe, equipment: [Soul Sword]}]
expect:
  ally: {might: 4}
  foe: {might: 3}
