title: Two cards burn as he arrives
players:
  Ana:
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Kennen Storm of Shuriken
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {deck_top: [Flash]}
---
title: A conquest lets one spell be replayed at its own price
players:
  Ana:
    base: [Kennen Storm of Shuriken]
    trash: [Vengeance, Cleave]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana moves Kennen Storm of Shuriken to left
  - settle
  - illegal: Ana plays Cleave from trash targeting guard with Flow
  - Ana plays Vengeance from trash targeting guard with Flow
choices:
  - Ana targets Vengeance with Kennen Storm of Shuriken
expect:
  guard: {at: trash}
  Vengeance: {at: banishment}
  Ana: {paid: {energy: 4, power: 2}}
---
title: The Flow is gone next turn
players:
  Ana: {base: [Kennen Storm of Shuriken], trash: [Discipline]}
  Bo: {}
steps:
  - Ana moves Kennen Storm of Shuriken to left
  - Ana ends the turn
  - Bo plays Dredge Up
  - illegal: Ana responds with Discipline from trash with Flow targeting Kennen Storm of Shuriken
expect:
  Discipline: {at: trash}
