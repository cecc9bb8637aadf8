title: Four cards
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Progress Day
expect:
  Ana: {drew: 4, paid: {energy: 6, power: 1}}
