title: Its Energy is useless until a showdown opens
players:
  Ana:
    legend: Scorn of the Moon
    runes: {Calm: 1}
    base: [{might: 2, id: scout}]
    hand: [Discipline]
  Bo: {}
steps:
  - Ana activates legend
  - illegal: Ana plays Discipline targeting scout
  - Ana moves scout to left
  - Ana plays Discipline targeting scout
expect:
  scout: {might: 4}
  Scorn of the Moon: {exhausted: true}
  Ana: {paid: {energy: 2, power: 0}}
---
title: It pays for a spell in a showdown
players:
  Ana:
    legend: Scorn of the Moon
    base: [{might: 2, id: ally}]
    runes: {}
  Bo: {}
steps:
  - Ana moves ally to left
  - Ana plays Cleave targeting ally using legend
expect:
  ally: {has: [Assault 3]}
