title: Only her own exhausted units lower the cost
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: tired, exhausted: true}, {might: 2, id: scout}]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - Ana plays Party Crasher
expect:
  Ana: {paid: {energy: 7, power: 1}}
  Party Crasher: {has: [Tank]}
