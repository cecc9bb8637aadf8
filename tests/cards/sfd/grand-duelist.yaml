title: A rune when a friend reaches five, none for one already there
players:
  Ana:
    legend: Grand Duelist
    base: [{might: 3, id: ally}, {might: 5, id: giant}]
    runes: {Calm: 4}
  Bo: {}
steps:
  - Ana plays Discipline targeting giant
  - resolve chain
  - check: {Ana: {channeled: 0}}
  - Ana plays Discipline targeting ally
choices:
  - Ana accepts Grand Duelist
expect:
  Grand Duelist: {exhausted: true}
  Ana: {channeled: 1, runes: 5, ready_runes: 0}
---
title: A unit that arrives Mighty does not become so
players:
  Ana: {legend: Grand Duelist}
  Bo: {}
steps:
  - Ana plays Mega-Mech
expect:
  Ana: {channeled: 0}
