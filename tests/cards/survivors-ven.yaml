title: Playing Swain Visionary lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Swain Visionary
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
---
title: Tornado Warrior can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Tornado Warrior at left
expect:
  Tornado Warrior: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Riven Shattered takes up an Equipment as she is played, for one Power less
players:
  Ana: {base: [B.F. Sword]}
  Bo: {}
steps:
  - Ana plays Riven Shattered
choices:
  - Ana targets B.F. Sword with Riven Shattered
expect:
  B.F. Sword: {attached_to: Riven Shattered}
  Riven Shattered: {might: 6}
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
---
title: Eclipse Dragon enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Eclipse Dragon with Accelerate
expect:
  Eclipse Dragon: {exhausted: false}
  Ana: {paid: {energy: 9, power: 1}}
---
title: Renekton Rage Fueled enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Renekton Rage Fueled with Accelerate
expect:
  Renekton Rage Fueled: {exhausted: false}
  Ana: {paid: {energy: 7, power: 1}}
