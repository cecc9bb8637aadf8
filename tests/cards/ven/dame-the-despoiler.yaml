title: Empowered, she outgrows the defender by one for the turn
players:
  Ana:
    base: [Dame the Despoiler]
  Bo:
    at: {left: [{might: 8, id: guard}]}
steps:
  - Ana empowers Dame the Despoiler
  - Ana moves Dame the Despoiler to left
  - resolve
  - check:
      Dame the Despoiler: {might: 9}
      Ana: {paid: {energy: 5, power: 1}}
  - Ana ends the turn
choices:
  - Ana targets guard with Dame the Despoiler
expect:
  Dame the Despoiler: {might: 5, at: left}
  guard: {at: trash}
---
title: Defending against something smaller, she only gains the one
turn: Bo
players:
  Ana:
    at: {left: [{card: Dame the Despoiler, id: hero, empowered: true}]}
  Bo:
    base: [{might: 2, id: raider}]
steps:
  - Bo moves raider to left
choices:
  - Ana targets raider with Dame the Despoiler
expect:
  hero: {might: 6}
---
title: Unempowered, she gains nothing
players:
  Ana:
    base: [Dame the Despoiler]
  Bo:
    at: {left: [{might: 8, id: guard}]}
steps:
  - Ana moves Dame the Despoiler to left
expect:
  Dame the Despoiler: {at: trash}
  guard: {at: left}
---
title: With the chosen unit gone she still gains one
players:
  Ana: {base: [{card: Dame the Despoiler, empowered: true}]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Dame the Despoiler to left
  - Bo responds with Flash targeting guard
choices:
  - Ana targets guard with Dame the Despoiler
expect:
  Dame the Despoiler: {might: 6}
---
title: Paying its Empower cost empowers Dame the Despoiler
players:
  Ana: {base: [Dame the Despoiler]}
  Bo: {}
steps:
  - Ana empowers Dame the Despoiler
expect:
  Dame the Despoiler: {empowered: true}
  Ana: {paid: {energy: 5, power: 1}}
