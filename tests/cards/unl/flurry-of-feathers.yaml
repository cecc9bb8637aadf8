title: The first mode counters and makes no Birds
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting ally
  - Ana responds with Flurry of Feathers targeting Hextech Ray with mode 1
expect:
  ally: {at: left, damage: 0}
  Ana: {controls: {Bird: 0}}
---
title: The second makes four Birds
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Flurry of Feathers with mode 2
expect:
  Bird: {might: 1, has: [Deflect]}
  Ana: {controls: {Bird: 4}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Flurry of Feathers]
  Bo: {}
expect:
  Flurry of Feathers: {has: [Reaction]}
