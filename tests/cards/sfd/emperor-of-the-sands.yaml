title: After an Equipment he makes a soldier that picks it up
players:
  Ana:
    legend: Emperor of the Sands
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Orb of Regret
  - illegal: Ana activates legend
  - Ana plays Doran's Blade
  - Ana activates legend
choices:
  - Ana targets Doran's Blade with Sand Soldier
expect:
  Sand Soldier: {at: base, might: 4, has: [Weaponmaster]}
  ally: {lacks: [Weaponmaster]}
  Emperor of the Sands: {exhausted: true}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Equipping is not playing an Equipment
players:
  Ana: {legend: Emperor of the Sands, base: [Doran's Blade, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana equips Doran's Blade to ally
  - illegal: Ana activates legend
expect:
  Ana: {controls: {Sand Soldier: 0}}
