title: Two damage, out of reach of the base
players:
  Ana: {hand: [Incinerate]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Incinerate targeting reserve
  - Ana plays Incinerate targeting guard
expect:
  guard: {damage: 2}
  Incinerate: {has: [Action]}
