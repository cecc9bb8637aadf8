title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Hexdrinker, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Hexdrinker to foe
  - Ana equips Hexdrinker to ally
expect:
  Hexdrinker: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Choosing the wearer costs an opponent one Power
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe, equipment: [Hexdrinker]}]
steps:
  - Ana plays Cleave targeting foe
expect:
  foe: {has: [Deflect]}
  Ana: {paid: {energy: 1, power: 1}}
