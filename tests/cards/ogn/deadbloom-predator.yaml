title: It can land on Bo's battlefield, but not on an empty one
players:
  Ana: {hand: [Deadbloom Predator]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana plays Deadbloom Predator to right
  - Ana plays Deadbloom Predator to left
expect:
  Deadbloom Predator: {at: left, has: [Deflect]}
  guard: {at: trash}
  Ana: {points: 1}
