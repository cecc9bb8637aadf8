title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Master Bingwen
choices:
  - Ana targets Doran's Blade with Master Bingwen
expect:
  Master Bingwen: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Master Bingwen}
  Ana: {paid: {energy: 6, power: 0}}
