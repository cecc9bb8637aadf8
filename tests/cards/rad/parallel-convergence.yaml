title: A friend goes back to hand to pay for 5 damage
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Parallel Convergence]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Parallel Convergence targeting reserve
  - Ana plays Parallel Convergence targeting giant
expect:
  ally: {at: hand}
  giant: {damage: 5}
---
title: It cannot be played without a friend
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Parallel Convergence targeting giant
expect:
  giant: {damage: 0}
---
title: A token can be returned to pay
players:
  Ana:
    base: [Recruit]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Parallel Convergence targeting guard
expect:
  guard: {at: trash}
  Ana: {controls: {Recruit: 0}}
