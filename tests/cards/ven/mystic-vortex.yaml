title: A showdown here taxes a Reaction and not an Action
battlefields: {left: Mystic Vortex}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cleave targeting scout
  - check:
      Ana: {paid: {energy: 1, power: 0}}
  - Bo responds with Stupefy targeting scout
expect:
  Bo: {paid: {energy: 1, power: 1}}
---
title: A showdown elsewhere taxes nothing
battlefields: {left: Mystic Vortex}
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves scout to right
  - Ana plays Discipline targeting holder
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: A facedown card pays the tax too
battlefields: {left: Mystic Vortex}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hidden: {left: Hidden Blade}
steps:
  - Ana moves raider to left
  - Bo plays Hidden Blade from hidden targeting raider
expect:
  Bo: {paid: {energy: 0, power: 1}}
---
title: Quick-Draw is taxed
battlefields: {left: Mystic Vortex}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cloth Armor
expect:
  Ana: {paid: {energy: 1, power: 1}}
