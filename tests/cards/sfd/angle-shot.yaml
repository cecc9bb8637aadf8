title: It attaches a loose Equipment to a unit on the same side, and draws
players:
  Ana: {base: [Long Sword, {might: 2, id: knight}], hand: [Angle Shot]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Angle Shot targeting foe and Long Sword
  - Ana plays Angle Shot targeting knight and Long Sword
expect:
  Ana: {drew: 1, paid: {energy: 2, power: 0}}
  Angle Shot: {has: [Reaction]}
sometimes:
  - {Long Sword: {attached_to: knight}, knight: {might: 4}}
---
title: It can strip an enemy's Equipment
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Long Sword]}]}}
steps:
  - Ana plays Angle Shot targeting knight and Long Sword
expect:
  Ana: {drew: 1}
sometimes:
  - {Long Sword: {at: base, attached_to: none}, knight: {might: 2}}
