title: Two Mighty friends take off four
players:
  Ana:
    base: [{might: 5, id: ally}, {might: 4, id: pal, buffed: true}, {might: 4, id: scout}]
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - Ana plays Jaull-Fish
expect:
  Ana: {paid: {energy: 3, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Jaull-Fish]
  Bo: {}
expect:
  Jaull-Fish: {has: [Accelerate]}
---
title: Jaull-Fish enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Jaull-Fish with Accelerate
expect:
  Jaull-Fish: {exhausted: false}
  Ana: {paid: {energy: 8, power: 3}}
