title: A friend moves and a Bomb is planted
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Satchel Charge]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Satchel Charge targeting guard to base
  - Ana plays Satchel Charge targeting ally to base
choices:
  - Ana picks right for Satchel Charge
expect:
  ally: {at: base}
  Bomb: {at: right}
  Satchel Charge: {has: [Action]}
