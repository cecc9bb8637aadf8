title: Assault counts the enemies at its battlefield only
players:
  Ana:
    base: [Ancient Warmonger, {might: 2, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
    at: {left: [{might: 1, id: guard}, {might: 1, id: brute}]}
steps:
  - Ana moves Ancient Warmonger and ally to left
  - stop
expect:
  Ancient Warmonger: {might: 6, has: [Assault 2]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Ancient Warmonger]
  Bo: {}
expect:
  Ancient Warmonger: {has: [Accelerate]}
---
title: Ancient Warmonger enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Ancient Warmonger with Accelerate
expect:
  Ancient Warmonger: {exhausted: false}
  Ana: {paid: {energy: 6, power: 1}}
