title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [World Atlas, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips World Atlas to foe
  - Ana equips World Atlas to ally
expect:
  World Atlas: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer's hold makes two Gold
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [World Atlas]}], right: [{might: 2, id: pal}]}
  Bo: {}
steps:
  - settle
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 2}}
