title: Two Might for the turn, and a card
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting ally
  - resolve chain
  - check:
      ally: {might: 4}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Ana: {drew: 1}
  Discipline: {has: [Reaction]}
