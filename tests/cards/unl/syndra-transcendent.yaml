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
---
title: Her Repeat is separate from a printed one
players:
  Ana:
    base: [Syndra Transcendent]
  Bo: {}
steps:
  - Ana moves Syndra to left
  - Ana plays Downstage Dramatics with Repeat and Repeat 2
expect:
  Ana: {drew: 3, paid: {energy: 6, power: 1}}
