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
