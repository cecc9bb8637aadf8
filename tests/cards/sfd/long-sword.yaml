title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Long Sword, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Long Sword: {has: [Quick-Draw]}}
  - illegal: Ana equips Long Sword to foe
  - Ana equips Long Sword to ally
expect:
  Long Sword: {attached_to: ally}
  ally: {might: 4}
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
  - Ana responds with Long Sword
expect:
  ally: {at: left, might: 4, damage: 3}
  Ana: {paid: {energy: 2, power: 1}}
