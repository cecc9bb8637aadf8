title: Playing him offers a stun, and one elsewhere adds no Might
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Kennen Keeper of Balance
choices:
  - Ana targets guard with Kennen Keeper of Balance
expect:
  guard: {stunned: true}
  Kennen Keeper of Balance: {might: 2, has: [Hidden]}
  Ana: {paid: {energy: 5, power: 0}}
---
title: Attacking offers a stun, and one here adds 2 Might
players:
  Ana:
    base: [Kennen Keeper of Balance]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Kennen Keeper of Balance to left
  - resolve
  - check:
      guard: {stunned: true}
      Kennen Keeper of Balance: {might: 4}
choices:
  - Ana targets guard with Kennen Keeper of Balance
expect:
  guard: {at: trash}
  Kennen Keeper of Balance: {at: left, might: 2}
  Ana: {paid: {energy: 2, power: 0}}
---
title: From facedown his stun reaches only that battlefield
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, hidden: {left: Kennen Keeper of Balance}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Kennen Keeper of Balance from hidden
expect:
  foe: {stunned: false}
sometimes:
  - {keeper: {stunned: true}}
