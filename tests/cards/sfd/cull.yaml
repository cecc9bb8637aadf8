title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Cull, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Cull to foe
  - Ana equips Cull to ally
expect:
  Cull: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer's conquest makes Gold
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Cull]}, {might: 2, id: pal}]
  Bo: {}
steps:
  - Ana moves pal to right
  - settle
  - Ana moves ally to left
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
