title: Exhausting a unit makes it two cards
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Meditation with the additional cost
expect:
  ally: {exhausted: true}
  Ana: {drew: 2}
  Meditation: {has: [Reaction]}
---
title: Otherwise it is one
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Meditation
expect:
  ally: {exhausted: false}
  Ana: {drew: 1}
---
title: An exhausted unit can't pay
players:
  Ana: {base: [{might: 2, id: scout, exhausted: true}]}
  Bo: {}
steps:
  - illegal: Ana plays Meditation with the additional cost
expect:
  Ana: {drew: 0}
