title: Bo chooses between the damage and two cards for Ana
players:
  Ana: {base: [{might: 3, id: ally}], hand: [Shakedown]}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Shakedown targeting ally
  - Ana plays Shakedown targeting giant
expect:
  Bo: {drew: 0}
  Shakedown: {has: [Reaction]}
sometimes:
  - {giant: {damage: 6}, Ana: {drew: 0}}
  - {giant: {damage: 0}, Ana: {drew: 2}}
never:
  - {giant: {damage: 6}, Ana: {drew: 2}}
  - {giant: {damage: 0}, Ana: {drew: 0}}
---
title: With the unit gone there is no damage and no draw
players:
  Ana: {}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Shakedown targeting guard
  - Bo responds with Retreat targeting guard
expect:
  Ana: {drew: 0}
  guard: {at: hand}
---
title: Bo's yes gives Ana the cards
players:
  Ana: {}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Shakedown targeting guard
choices:
  - Bo accepts Shakedown
expect:
  Ana: {drew: 2}
  guard: {at: base}
