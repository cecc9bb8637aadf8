title: A conquest and a discard buy a ready, Temporary double
players:
  Ana:
    legend: Deceiver
    base: [{card: Shipyard Skulker, id: model}, {might: 5, id: far}]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves model to left
choices:
  - Ana accepts Deceiver
expect:
  Cleave: {at: trash}
  Deceiver: {exhausted: true}
  Reflection: {at: left, name: Shipyard Skulker, might: 3, exhausted: false, has: [Temporary]}
  model: {lacks: [Temporary]}
---
title: A hold offers the same
phase: start
players:
  Ana:
    legend: Deceiver
    hand: [Cleave]
    at: {left: [Shipyard Skulker]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Deceiver
expect:
  Ana: {controls: {Shipyard Skulker: 2}}
  Cleave: {at: trash}
---
title: An empty hand cannot pay
players:
  Ana:
    legend: Deceiver
    base: [Shipyard Skulker]
    hand: []
  Bo: {}
steps:
  - Ana moves Shipyard Skulker to left
expect:
  Ana: {controls: {Shipyard Skulker: 1, Reflection: 0}}
  Deceiver: {exhausted: false}
---
title: With the model gone in response the Reflection stays blank
players:
  Ana:
    legend: Deceiver
    base: [Shipyard Skulker]
    hand_size: 1
  Bo: {}
steps:
  - Ana moves Shipyard Skulker to left
  - end showdown
  - resolve
  - Bo responds with Gust targeting Shipyard Skulker
choices:
  - Ana accepts Deceiver
expect:
  Reflection: {at: left, might: 0}
---
title: On a hold the new Reflection outlives that Beginning Phase
phase: start
players:
  Ana:
    legend: Deceiver
    at: {left: [Ahri Alluring]}
    hand_size: 1
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Deceiver
expect:
  Ana: {points: 2, controls: {Ahri Alluring: 2}}
