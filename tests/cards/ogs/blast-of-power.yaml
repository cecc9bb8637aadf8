title: It kills a unit of any size, but not in a base
players:
  Ana: {hand: [Blast of Power]}
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 12, id: giant}]}
steps:
  - illegal: Ana plays Blast of Power targeting reserve
  - Ana plays Blast of Power targeting giant
expect:
  giant: {at: trash}
  Blast of Power: {has: [Action]}
