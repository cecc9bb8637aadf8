title: Only the next spell can be repeated, for its own cost again
players:
  Ana:
    base: [Temporal Portal]
    hand: [Hextech Ray, Incinerate]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana activates Temporal Portal
  - Ana plays Hextech Ray targeting guard then guard with Repeat
  - illegal: Ana plays Incinerate targeting guard then guard with Repeat
expect:
  guard: {damage: 6}
  Temporal Portal: {exhausted: true}
  Ana: {paid: {energy: 2, power: 3}}
