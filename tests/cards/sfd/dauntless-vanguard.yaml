title: Lands among enemies but not on an open battlefield
players:
  Ana:
    hand: [Dauntless Vanguard]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Dauntless Vanguard to right
  - Ana plays Dauntless Vanguard to left
expect:
  guard: {at: trash}
  Dauntless Vanguard: {at: left}
  Ana: {points: 1}
