title: Two cards for 4 Energy
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Consult the Past
expect:
  Ana: {drew: 2, paid: {energy: 4, power: 0}}
  Consult the Past: {has: [Hidden, Reaction]}
