title: Seven Might for the turn
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Primal Strength targeting ally
  - resolve chain
  - check:
      ally: {might: 9}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Primal Strength: {has: [Action]}
