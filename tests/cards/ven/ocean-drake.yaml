title: It lands on an open battlefield and bounces anything but a Dragon
players:
  Ana:
    hand: [Ocean Drake]
  Bo:
    base: [Mountain Drake]
    at: {right: [{might: 3, id: guard}, Dune Drake]}
steps:
  - illegal: Ana plays Ocean Drake to right
  - Ana plays Ocean Drake to left
choices:
  - Ana accepts Ocean Drake
expect:
  Ocean Drake: {at: left}
  guard: {at: hand}
  Mountain Drake: {at: base}
  Dune Drake: {at: right}
  left: {controller: Ana}
