title: Its Energy pays for a unit and not for a spell
players:
  Ana:
    legend: Butcher of the Sands
    exhausted_runes: {Fury: 2}
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates legend
  - illegal: Ana plays Discipline targeting ally
  - Ana plays Legion Rearguard
expect:
  Legion Rearguard: {at: base}
  Butcher of the Sands: {exhausted: true}
  Ana: {paid: {energy: 2, power: 2}, runes: 0}
---
title: It also pays for a unit's ability
players:
  Ana:
    legend: Butcher of the Sands
    exhausted_runes: {Fury: 2}
    base: [Solari Sunhawk]
  Bo: {}
steps:
  - Ana activates legend
  - Ana empowers Solari Sunhawk
expect:
  Solari Sunhawk: {empowered: true}
