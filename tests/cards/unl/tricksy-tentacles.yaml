title: Moves enemies totalling eight Might but not nine
players:
  Ana:
    hand: [Tricksy Tentacles]
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 4, id: archer}], right: [{might: 3, id: brute}]}
steps:
  - illegal: Ana plays Tricksy Tentacles targeting guard and archer to base
  - Ana plays Tricksy Tentacles targeting guard and brute to base
expect:
  guard: {at: base}
  brute: {at: base}
  archer: {at: left}
