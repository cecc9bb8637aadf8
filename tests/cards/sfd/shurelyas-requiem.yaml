title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Shurelya's Requiem, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Shurelya's Requiem: {has: [Unique]}}
  - illegal: Ana equips Shurelya's Requiem to foe
  - Ana equips Shurelya's Requiem to ally
expect:
  Shurelya's Requiem: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Playing it readies your units and not theirs
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}]
    at: {left: [{might: 2, id: pal, exhausted: true}]}
  Bo:
    base: [{might: 2, id: foe, exhausted: true}]
steps:
  - Ana plays Shurelya's Requiem
expect:
  ally: {exhausted: false, lacks: [Ganking]}
  pal: {exhausted: false}
  foe: {exhausted: true}
---
title: Friends beside the wearer gain Ganking
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: ally, equipment: [Shurelya's Requiem]}, {might: 2, id: pal}]}
  Bo: {}
expect:
  ally: {has: [Ganking]}
  pal: {has: [Ganking]}
  scout: {lacks: [Ganking]}
