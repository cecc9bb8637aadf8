title: Bo is locked out for this turn only, and Ana not at all
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}, hand: [Discipline]}
steps:
  - Ana plays Brynhir Thundersong
  - Ana plays Hextech Ray targeting guard
  - illegal: Bo responds with Discipline targeting guard
  - Ana ends the turn
  - Bo plays Discipline targeting guard
expect:
  guard: {might: 7}
