title: A friend moves and a Bomb is planted
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Satchel Charge]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Satchel Charge targeting guard to base
  - Ana plays Satchel Charge targeting ally to base
choices:
  - Ana picks right for Satchel Charge
expect:
  ally: {at: base}
  Bomb: {at: right}
  Satchel Charge: {has: [Action]}
---
title: The Bomb comes though the unit has gone
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Satchel Charge targeting ally to base
  - Bo responds with Gust targeting ally
choices:
  - Ana picks right for Satchel Charge
expect:
  Bomb: {at: right}
---
title: One step can give both places
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Satchel Charge targeting ally to left, right
expect:
  ally: {at: left}
  Bomb: {at: right}
