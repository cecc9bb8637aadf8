title: A kill by Ana's spell brings it back
players:
  Ana: {trash: [Immortal Phoenix]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base, has: [Assault 2]}
  Ana: {paid: {energy: 2, power: 2}}
---
title: A kill in combat doesn't
players:
  Ana: {trash: [Immortal Phoenix], base: [{might: 5, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
expect:
  Immortal Phoenix: {at: trash}
  guard: {at: trash}
---
title: Nor does a kill by Bo's spell
turn: Bo
players:
  Ana: {trash: [Immortal Phoenix], at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
expect:
  Immortal Phoenix: {at: trash}
  guard: {at: trash}
