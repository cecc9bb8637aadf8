title: Spells can be repeated only once she is in a showdown
players:
  Ana:
    base: [Syndra Transcendent]
    hand: [Discipline]
  Bo: {}
steps:
  - illegal: Ana plays Discipline with Repeat targeting Syndra Transcendent then Syndra Transcendent
  - Ana moves Syndra Transcendent to left
  - Ana plays Discipline with Repeat targeting Syndra Transcendent then Syndra Transcendent
expect:
  Syndra Transcendent: {might: 10}
  Ana: {drew: 2, paid: {energy: 4, power: 1}}
---
title: A showdown without her grants nothing
players:
  Ana:
    base: [{might: 1, id: scout}]
    at: {right: [Syndra Transcendent]}
    hand: [Discipline]
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana plays Discipline with Repeat targeting scout then scout
expect:
  scout: {might: 1}
