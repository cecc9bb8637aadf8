title: Only Ana's trash lowers the price
players:
  Ana: {trash: [Cleave, Gust, Charm]}
  Bo: {trash: [Flash]}
steps:
  - Ana plays Rhasa the Sunderer
expect:
  Ana: {paid: {energy: 7, power: 1}}
