title: Ana's buffed units gain Deflect, without stacking it
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: novice}, {card: Pouty Poro, buffed: true}]
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - Ana plays Spirit's Refuge
choices:
  - Ana targets ally with Spirit's Refuge
expect:
  ally: {buffed: true, has: [Deflect]}
  novice: {lacks: [Deflect]}
  foe: {lacks: [Deflect]}
  Pouty Poro: {has: [Deflect 1]}
---
title: Two copies still give Deflect 1
players:
  Ana: {}
  Bo: {base: [{card: Spirits Refuge, count: 2}, {might: 3, id: guard, buffed: true}]}
steps:
  - Ana plays Stupefy targeting guard
expect:
  Ana: {paid: {energy: 1, power: 1}}
