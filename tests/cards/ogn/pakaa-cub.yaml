title: Pakaa Cub comes into play with its keywords
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Pakaa Cub
expect:
  Pakaa Cub: {at: base, exhausted: true, might: 3, has: [Hidden]}
  Ana: {paid: {energy: 3, power: 0}}
