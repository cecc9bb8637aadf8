title: Ready with two others in base
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: pal}]
  Bo: {}
steps:
  - Ana plays Xin Zhao Vigilant
expect:
  Xin Zhao Vigilant: {exhausted: false}
---
title: A unit at a battlefield does not count
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 2, id: pal}]}
  Bo: {}
steps:
  - Ana plays Xin Zhao Vigilant
expect:
  Xin Zhao Vigilant: {exhausted: true}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Xin Zhao Vigilant]
  Bo: {}
expect:
  Xin Zhao Vigilant: {has: [Tank]}
