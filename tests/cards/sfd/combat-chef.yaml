title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Combat Chef
choices:
  - Ana targets Doran's Blade with Combat Chef
expect:
  Combat Chef: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Combat Chef}
  Ana: {paid: {energy: 5, power: 0}}
