title: One Order readies the soldier
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Guards!
choices:
  - Ana accepts Guards!
expect:
  Sand Soldier: {at: base, might: 2, exhausted: false}
  Ana: {paid: {energy: 3, power: 1}}
---
title: Unpaid, the soldier stays exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Guards!
choices:
  - Ana declines Guards!
expect:
  Sand Soldier: {exhausted: true}
  Ana: {paid: {energy: 3, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Guards!]
  Bo: {}
expect:
  Guards!: {has: [Hidden]}
---
title: From facedown the soldier joins that battlefield
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, hidden: {left: Guards!}}
  Bo: {}
steps:
  - Ana plays Guards! from hidden
choices:
  - Ana accepts Guards!
expect:
  Sand Soldier: {at: left, exhausted: false}
  Ana: {paid: {energy: 0, power: 1}}
