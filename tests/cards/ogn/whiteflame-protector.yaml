title: It lends 8 Might for the turn
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Whiteflame Protector
  - resolve chain
  - check:
      ally: {might: 10}
      Whiteflame Protector: {might: 8}
  - Ana ends the turn
choices:
  - Ana targets ally with Whiteflame Protector
expect:
  ally: {might: 2}
