title: Stops the first hit only, and draws
turn: Bo
players:
  Ana:
    at: {left: [{might: 4, id: ally}]}
  Bo: {}
steps:
  - Bo plays Falling Comet targeting ally
  - Ana responds with Counter Strike targeting ally
  - Bo plays Incinerate targeting ally
expect:
  ally: {at: left, damage: 2}
  Ana: {drew: 1}
---
title: Unused, it is gone next turn
players:
  Ana:
    at: {left: [{might: 4, id: ally}]}
  Bo: {}
steps:
  - Ana plays Counter Strike targeting ally
  - Ana ends the turn
  - Bo plays Incinerate targeting ally
expect:
  ally: {damage: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Counter Strike]
  Bo: {}
expect:
  Counter Strike: {has: [Reaction]}
---
title: It stops a whole combat's damage
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: raider}]}}
  Bo: {at: {left: [{might: 1, id: guard}, {might: 1, id: archer}]}}
steps:
  - Ana plays Counter Strike targeting raider
expect:
  raider: {at: left}
  Ana: {points: 1}
