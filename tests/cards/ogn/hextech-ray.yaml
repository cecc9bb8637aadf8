title: Three damage, out of reach of the base
players:
  Ana: {hand: [Hextech Ray]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Hextech Ray targeting reserve
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 3}
  Ana: {paid: {energy: 1, power: 1}}
  Hextech Ray: {has: [Action]}
