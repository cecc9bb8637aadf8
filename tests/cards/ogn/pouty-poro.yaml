title: Bo's spell pays one more Power to pick it
turn: Bo
players:
  Ana: {at: {left: [Pouty Poro]}}
  Bo: {}
steps:
  - Bo plays Discipline targeting Pouty Poro
expect:
  Bo: {paid: {energy: 2, power: 1}}
  Pouty Poro: {has: [Deflect]}
