title: Three Power deal 3 to each enemy at one battlefield
players:
  Ana: {base: [{might: 5, id: raider}]}
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 3, id: archer}], right: [{might: 5, id: lookout}]}
steps:
  - Ana moves raider to left
  - Ana plays Bullet Time targeting left
  - resolve chain
  - stop
choices:
  - Ana picks 3 for Bullet Time
expect:
  guard: {damage: 3}
  archer: {at: trash}
  lookout: {damage: 0}
  raider: {damage: 0}
  Ana: {paid: {energy: 1, power: 3}}
  Bullet Time: {has: [Action]}
---
title: Paying nothing deals nothing, even at Void Gate
battlefields: {left: Void Gate}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Bullet Time targeting left
choices:
  - Ana picks 0 for Bullet Time
expect:
  guard: {damage: 0}
---
title: Countered, it has cost no Power
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Bullet Time targeting left
  - Bo responds with Defy targeting Bullet Time
expect:
  Ana: {paid: {energy: 1, power: 0}}
