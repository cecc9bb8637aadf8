title: Supplies the missing Energy in the middle of Bo's chain
turn: Bo
players:
  Ana:
    runes: {Calm: 1}
    base: [Dragonsoul Sage]
    at: {left: [{might: 2, id: guard}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds by activating Dragonsoul Sage
  - Ana responds with Discipline targeting guard
expect:
  Dragonsoul Sage: {exhausted: true}
  guard: {at: left, might: 4}
  Ana: {paid: {energy: 2, power: 0}}
