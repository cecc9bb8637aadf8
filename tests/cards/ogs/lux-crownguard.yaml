title: Her Energy pays for a spell but not for a unit
players:
  Ana:
    base: [Lux Crownguard]
    runes: {Calm: 1}
    hand: [Discipline, Shipyard Skulker]
  Bo: {}
steps:
  - Ana activates Lux Crownguard
  - illegal: Ana plays Shipyard Skulker
  - Ana plays Discipline targeting Lux Crownguard
expect:
  Lux Crownguard: {exhausted: true, might: 4}
  Ana: {paid: {energy: 2, power: 0}, ready_runes: 1}
---
title: She works with a spell on the chain
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [Lux Crownguard], exhausted_runes: {Calm: 1}}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds by activating Lux Crownguard
  - Bo responds with Discipline targeting Lux Crownguard
expect:
  Lux Crownguard: {exhausted: true, might: 4}
