title: On four runes his attack hits every defender
players:
  Ana:
    base: [Renekton Rage Fueled, {might: 3, id: ally}]
    runes: {Fury: 4}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: small}], right: [{might: 3, id: far}]}
steps:
  - Ana moves Renekton Rage Fueled and ally to left
  - resolve
  - stop
expect:
  guard: {damage: 2}
  small: {at: trash}
  far: {damage: 0}
  ally: {damage: 0}
  Renekton Rage Fueled: {has: [Accelerate]}
---
title: On five it hits nobody
players:
  Ana:
    base: [Renekton Rage Fueled]
    runes: {Fury: 5}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Renekton Rage Fueled to left
  - resolve chain
  - stop
expect:
  guard: {damage: 0}
---
title: Renekton Rage Fueled enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Renekton Rage Fueled with Accelerate
expect:
  Renekton Rage Fueled: {exhausted: false}
  Ana: {paid: {energy: 7, power: 1}}
