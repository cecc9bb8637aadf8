title: The Assault matches current Might and lasts the turn
players:
  Ana:
    base: [{might: 3, id: raider, buffed: true}]
  Bo: {}
steps:
  - Ana plays Brawl targeting raider
  - settle
  - check:
      raider: {might: 4, has: [Assault 4]}
      Brawl: {has: [Action]}
  - Ana ends the turn
expect:
  raider: {lacks: [Assault]}
