title: A sacrificed gear buys 2 damage
players:
  Ana:
    base: [Orb of Regret, {might: 2, id: ally}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Shimmering Swimmer with the additional cost
choices:
  - Ana picks Orb of Regret for Shimmering Swimmer
  - Ana targets guard with Shimmering Swimmer
expect:
  Orb of Regret: {at: trash}
  guard: {damage: 2}
---
title: No sacrifice, no damage
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Shimmering Swimmer
expect:
  ally: {at: base}
  guard: {damage: 0}
