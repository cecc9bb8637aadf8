title: Six damage, out of reach of the base
players:
  Ana: {hand: [Falling Comet]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Falling Comet targeting reserve
  - Ana plays Falling Comet targeting giant
expect:
  giant: {damage: 6}
  Falling Comet: {has: [Action]}
