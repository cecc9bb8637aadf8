title: Empowered, she kills a weaker defender, counting her Assault
players:
  Ana:
    base: [Ambessa Respected and Feared]
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 6, id: guard}, {might: 7, id: giant}]}
steps:
  - Ana empowers Ambessa Respected and Feared
  - Ana moves Ambessa Respected and Feared to left
  - resolve
  - stop
expect:
  Ambessa Respected and Feared: {might: 7, has: [Assault 2]}
  guard: {at: trash}
  giant: {at: left}
  reserve: {at: base}
  Ana: {paid: {energy: 1, power: 2}}
---
title: Unempowered, she has neither ability
players:
  Ana:
    base: [Ambessa Respected and Feared]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Ambessa Respected and Feared to left
  - stop
expect:
  Ambessa Respected and Feared: {might: 5}
  game: {chain: []}
---
title: A defender that catches up in response survives the trigger
players:
  Ana: {base: [{card: Ambessa Respected and Feared, empowered: true}]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Ambessa Respected and Feared to left
  - Bo responds with Discipline targeting guard
  - resolve chain
  - stop
expect:
  guard: {at: left}
---
title: Paying its Empower cost empowers Ambessa Respected and Feared
players:
  Ana: {base: [Ambessa Respected and Feared]}
  Bo: {}
steps:
  - Ana empowers Ambessa Respected and Feared
expect:
  Ambessa Respected and Feared: {empowered: true}
  Ana: {paid: {energy: 1, power: 2}}
---
title: Ambessa Respected and Feared attacks two Might larger while Empowered
players:
  Ana:
    base: [{card: Ambessa Respected and Feared, id: general, empowered: true}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves general to left
  - stop
expect:
  general: {might: 7}
