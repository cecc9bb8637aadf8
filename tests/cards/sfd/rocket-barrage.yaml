title: Repeated with both modes, and battlefields are out of reach
players:
  Ana:
    hand: [Rocket Barrage]
  Bo:
    base: [{might: 5, id: foe}, Seal of Rage]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Rocket Barrage targeting guard with mode 1
  - Ana plays Rocket Barrage targeting foe then Seal of Rage with Repeat, mode 1 and mode 2
expect:
  foe: {damage: 4}
  Seal of Rage: {at: trash}
  Ana: {paid: {energy: 8, power: 2}}
---
title: Killing one gear twice does no more than once
players:
  Ana: {}
  Bo: {base: [Seal of Rage, Doran's Blade]}
steps:
  - Ana plays Rocket Barrage with Repeat, mode 2, mode 2 targeting Seal of Rage then Seal of Rage
expect:
  Seal of Rage: {at: trash}
  Doran's Blade: {at: base}
