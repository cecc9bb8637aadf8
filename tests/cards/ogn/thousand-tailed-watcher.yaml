title: Every enemy shrinks by 3 for the turn, but not below 1
players:
  Ana: {base: [{might: 4, id: ally}]}
  Bo: {base: [{might: 2, id: scout}], at: {left: [{might: 7, id: giant}]}}
steps:
  - Ana plays Thousand-Tailed Watcher
  - resolve chain
  - check:
      giant: {might: 4}
      scout: {might: 1}
      ally: {might: 4}
  - Ana ends the turn
expect:
  giant: {might: 7}
  scout: {might: 2}
  Thousand-Tailed Watcher: {has: [Accelerate]}
---
title: A unit that arrives later is spared
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Thousand-Tailed Watcher
  - Ana plays Cleave targeting guard
  - Bo responds with Shen Kinkou to left
expect:
  guard: {might: 2}
  Shen Kinkou: {might: 3}
---
title: Thousand-Tailed Watcher enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Thousand-Tailed Watcher with Accelerate
expect:
  Thousand-Tailed Watcher: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
