title: Three other gear draw a card
players:
  Ana:
    base: [Seal of Rage, Long Sword, Gold]
  Bo: {}
steps:
  - Ana plays Patched Porobot
expect:
  Ana: {drew: 1}
  Patched Porobot: {types: [Unit, Gear], exhausted: true}
---
title: It does not count itself or Bo's gear
players:
  Ana:
    base: [Seal of Rage, Long Sword]
  Bo:
    base: [Gold]
steps:
  - Ana plays Patched Porobot
expect:
  Ana: {drew: 0}
---
title: Gear removal kills it
players:
  Ana: {}
  Bo: {at: {left: [Patched Porobot]}}
steps:
  - Ana plays Brittle Steel targeting Patched Porobot
expect:
  Patched Porobot: {at: trash}
