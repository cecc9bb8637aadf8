title: Bo's unit joins Ana's base for good
players:
  Ana: {hand: [Possession]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Possession targeting reserve
  - Ana plays Possession targeting giant
  - Ana ends the turn
expect:
  giant: {at: Ana's base, controller: Ana}
  left: {controller: none}
  Ana: {points: 0}
  Possession: {has: [Action]}
