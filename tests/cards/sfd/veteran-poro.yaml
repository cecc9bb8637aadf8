title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Doran's Blade with Veteran Poro
expect:
  Veteran Poro: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Veteran Poro}
  Ana: {paid: {energy: 2, power: 0}}
