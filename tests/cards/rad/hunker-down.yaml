title: A friend is readied but pinned, and she draws
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
    hand: [Hunker Down]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - illegal: Ana plays Hunker Down targeting guard
  - Ana plays Hunker Down targeting tired
  - illegal: Ana moves tired to left
expect:
  tired: {at: base, exhausted: false}
  Ana: {drew: 1}
  Hunker Down: {has: [Reaction]}
