title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Doran's Shield, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Doran's Shield to foe
  - Ana equips Doran's Shield to ally
expect:
  Doran's Shield: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Only a wearer gets Tank
players:
  Ana:
    base: [Doran's Shield, {might: 2, id: ally}]
  Bo: {}
steps:
  - check: {ally: {lacks: [Tank]}}
  - Ana equips Doran's Shield to ally
expect:
  ally: {has: [Tank]}
