title: Counts his side's gear, worn or not
players:
  Ana:
    base: [Ornn Forge God, Seal of Rage, {might: 2, id: ally, equipment: [Doran's Blade]}]
  Bo:
    base: [Hexdrinker]
expect:
  Ornn Forge God: {might: 6}
---
title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Ornn Forge God
choices:
  - Ana targets Doran's Blade with Ornn Forge God
expect:
  Ornn Forge God: {has: [Deflect 2, Weaponmaster]}
  Doran's Blade: {attached_to: Ornn Forge God}
  Ana: {paid: {energy: 6, power: 0}}
