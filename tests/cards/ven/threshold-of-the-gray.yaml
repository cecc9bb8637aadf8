title: Both sides get an Energy as combat opens
battlefields: {left: Threshold of the Gray}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - stop
expect:
  Ana: {pool: {energy: 1}}
  Bo: {pool: {energy: 1}}
---
title: A showdown without combat gives none
battlefields: {left: Threshold of the Gray}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo: {}
steps:
  - Ana moves raider to left
  - stop
expect:
  Ana: {pool: {energy: 0}}
---
title: Its Energy pays for an attack trigger
battlefields: {left: Threshold of the Gray}
players:
  Ana: {base: [Kennen Keeper of Balance], runes: {Order: 1}}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Kennen Keeper of Balance to left
choices:
  - Ana targets guard with Kennen Keeper of Balance
expect:
  guard: {at: trash}
  Ana: {points: 1}
