title: Readies a unit that reaches five, not one already there
players:
  Ana:
    base: [Fiora Worthy, {might: 3, id: ally, exhausted: true}, {might: 5, id: giant, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Discipline targeting giant
  - Ana plays Discipline targeting ally
choices:
  - Ana accepts Fiora Worthy
expect:
  ally: {exhausted: false}
  giant: {exhausted: true}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Assault can make an attacker Mighty
players:
  Ana: {base: [Fiora Worthy, Laurent Duelist]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Laurent Duelist to left
choices:
  - Ana accepts Fiora Worthy
expect:
  Laurent Duelist: {at: left, exhausted: false}
