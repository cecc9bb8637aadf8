title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Sterak's Gage, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Sterak's Gage: {has: [Quick-Draw]}}
  - illegal: Ana equips Sterak's Gage to foe
  - Ana equips Sterak's Gage to ally
expect:
  Sterak's Gage: {attached_to: ally}
  ally: {might: 5}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Played in response, it attaches at once
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting ally
  - Ana responds with Sterak's Gage
expect:
  ally: {at: left, might: 5}
  Ana: {paid: {energy: 3, power: 2}}
