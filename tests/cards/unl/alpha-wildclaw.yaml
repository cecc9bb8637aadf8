title: Shelters smaller friends beside it from enemy choices only
players:
  Ana:
    hand: [Hextech Ray, Vengeance]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [Alpha Wildclaw, {might: 6, id: guard}, {might: 7, id: giant}]}
steps:
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana plays Hextech Ray targeting giant
  - Ana plays Vengeance targeting foe
  - Bo responds with Stupefy targeting guard
expect:
  guard: {might: 5, damage: 0}
  giant: {damage: 3}
  foe: {at: trash}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Alpha Wildclaw]
  Bo: {}
expect:
  Alpha Wildclaw: {has: [Tank]}
---
title: Pumping it in response takes the target out of reach
players:
  Ana: {}
  Bo:
    at: {left: [Alpha Wildclaw, {might: 7, id: guard}]}
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Discipline targeting Alpha Wildclaw
expect:
  guard: {at: left}
