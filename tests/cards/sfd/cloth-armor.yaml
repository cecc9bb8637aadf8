title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Cloth Armor, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Cloth Armor: {has: [Quick-Draw]}}
  - illegal: Ana equips Cloth Armor to foe
  - Ana equips Cloth Armor to ally
expect:
  Cloth Armor: {attached_to: ally}
  ally: {might: 2}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Played during an attack, it shields the defender
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 3, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Cloth Armor
  - resolve
  - check: {ally: {might: 4, has: [Shield 2]}}
expect:
  ally: {at: left, might: 2}
  raider: {at: trash}
