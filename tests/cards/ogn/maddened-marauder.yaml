title: It sends a unit home from a battlefield
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Maddened Marauder
expect:
  guard: {at: Bo's base}
  left: {controller: none}
  Maddened Marauder: {has: [Tank]}
