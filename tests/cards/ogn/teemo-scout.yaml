title: He is 4 Might on the turn he arrives
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Teemo Scout
  - resolve chain
  - check:
      Teemo Scout: {might: 4}
  - Ana ends the turn
expect:
  Teemo Scout: {might: 1, has: [Hidden]}
