title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Boots of Swiftness, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Boots of Swiftness to foe
  - Ana equips Boots of Swiftness to ally
expect:
  Boots of Swiftness: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Only the wearer can cross between battlefields
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [Boots of Swiftness]}, {might: 2, id: pal}]}
  Bo: {}
steps:
  - illegal: Ana moves pal to right
  - Ana moves ally to right
expect:
  ally: {at: right, has: [Ganking]}
