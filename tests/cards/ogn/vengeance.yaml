title: It kills a unit of any size, even in a base
players:
  Ana: {}
  Bo: {base: [{might: 12, id: giant}, {might: 1, id: reserve}]}
steps:
  - Ana plays Vengeance targeting giant
expect:
  giant: {at: trash}
  reserve: {at: base}
  Ana: {paid: {energy: 4, power: 2}}
