title: A discard switches both keywords on until the turn ends
players:
  Ana: {base: [Raging Soul], hand: [Chemtech Enforcer, Cleave]}
  Bo: {}
steps:
  - check:
      Raging Soul: {lacks: [Assault, Ganking]}
  - Ana plays Chemtech Enforcer
  - resolve chain
  - check:
      Raging Soul: {has: [Assault, Ganking]}
  - Ana ends the turn
expect:
  Raging Soul: {lacks: [Assault, Ganking]}
