title: Six Might from hand and six more by Flow, all for one turn
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo: {}
steps:
  - Ana plays Onslaught targeting ally
  - settle
  - check:
      ally: {might: 7}
  - Ana plays Onslaught from trash with Flow targeting ally
  - settle
  - check:
      ally: {might: 13}
  - Ana ends the turn
expect:
  ally: {might: 1}
  Onslaught: {at: banishment}
  Ana: {paid: {energy: 8, power: 0}}
