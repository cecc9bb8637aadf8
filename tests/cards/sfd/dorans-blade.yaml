title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Doran's Blade, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Doran's Blade to foe
  - Ana equips Doran's Blade to ally
expect:
  Doran's Blade: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
