title: It sends a unit home from a battlefield
players:
  Ana: {hand: [Fight or Flight]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Fight or Flight targeting reserve
  - Ana plays Fight or Flight targeting guard
expect:
  guard: {at: Bo's base, exhausted: false}
  Fight or Flight: {has: [Hidden, Action]}
