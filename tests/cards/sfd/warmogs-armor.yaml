title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Warmog's Armor, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Warmog's Armor to foe
  - Ana equips Warmog's Armor to ally
expect:
  Warmog's Armor: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Conquering buffs the wearer alone
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Warmog's Armor]}, {might: 2, id: pal}]
  Bo: {}
steps:
  - Ana moves ally and pal to left
expect:
  ally: {buffed: true, might: 4}
  pal: {buffed: false}
