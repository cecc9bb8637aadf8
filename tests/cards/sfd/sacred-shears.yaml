title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Sacred Shears, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Sacred Shears to foe
  - Ana equips Sacred Shears to ally
expect:
  Sacred Shears: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer's death draws a card
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe, equipment: [Sacred Shears]}]
steps:
  - Ana plays Vengeance targeting foe
expect:
  Bo: {drew: 1}
  Sacred Shears: {at: base, attached_to: none}
