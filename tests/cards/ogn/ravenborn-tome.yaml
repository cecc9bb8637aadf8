title: Only the following spell hits harder
players:
  Ana: {base: [Ravenborn Tome]}
  Bo: {at: {left: [{might: 9, id: guard}, {might: 9, id: brute}]}}
steps:
  - Ana activates Ravenborn Tome
  - Ana plays Hextech Ray targeting guard
  - Ana plays Incinerate targeting brute
expect:
  guard: {damage: 4}
  brute: {damage: 2}
  Ravenborn Tome: {exhausted: true}
