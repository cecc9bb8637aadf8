title: The XP from playing it pays for equipping it
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Shepherd's Heirloom
  - settle
  - check:
      Ana: {xp: 1}
  - Ana equips Shepherd's Heirloom to ally
expect:
  ally: {might: 4}
  Ana: {xp: 0, paid: {energy: 2, power: 0}}
---
title: No XP means no Equip
players:
  Ana:
    base: [Shepherd's Heirloom, {might: 2, id: ally}]
  Bo: {}
steps:
  - illegal: Ana equips Shepherd's Heirloom to ally
expect:
  Shepherd's Heirloom: {attached_to: none}
