title: It bounces a unit of any size, but not from a base
players:
  Ana: {hand: [Rebuke]}
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Rebuke targeting reserve
  - Ana plays Rebuke targeting giant
expect:
  giant: {at: hand}
  Bo: {hand: 1}
  Rebuke: {has: [Action]}
