title: Taking an empty battlefield strikes a unit in base
players:
  Ana:
    base: [Yone Blademaster]
  Bo:
    base: [{might: 7, id: foe}]
    at: {right: [{might: 7, id: guard}]}
steps:
  - Ana moves Yone Blademaster to left
expect:
  foe: {damage: 5}
  guard: {damage: 0}
---
title: Taking one from an opponent does not
players:
  Ana:
    base: [Yone Blademaster]
  Bo:
    base: [{might: 7, id: foe}]
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Yone Blademaster to left
expect:
  foe: {damage: 0}
  Ana: {points: 1}
---
title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Yone Blademaster
choices:
  - Ana targets Doran's Blade with Yone Blademaster
expect:
  Yone Blademaster: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Yone Blademaster}
  Ana: {paid: {energy: 5, power: 1}}
---
title: A battlefield emptied during the combat was still the opponent's
players:
  Ana: {base: [Yone Blademaster]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Yone Blademaster to left
  - Bo plays Flash targeting guard
expect:
  guard: {at: base, damage: 0}
  Ana: {points: 1}
