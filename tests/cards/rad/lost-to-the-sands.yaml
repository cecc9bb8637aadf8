title: The first mode deals 4 at a battlefield
players:
  Ana:
    hand: [Lost to the Sands]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 5, id: brute}]}
steps:
  - illegal: Ana plays Lost to the Sands targeting reserve with mode 1
  - Ana plays Lost to the Sands targeting brute with mode 1
expect:
  brute: {damage: 4}
  Lost to the Sands: {has: [Action]}
---
title: The second destroys a gear
players:
  Ana: {}
  Bo:
    base: [Orb of Regret]
steps:
  - Ana plays Lost to the Sands targeting Orb of Regret with mode 2
expect:
  Orb of Regret: {at: trash}
