title: Ten Might is lost until the turn ends
players:
  Ana: {}
  Bo:
    base: [{might: 12, id: foe}]
steps:
  - Ana plays Moonlight Affliction targeting foe
  - resolve
  - check:
      foe: {might: 2}
  - Ana ends the turn
expect:
  foe: {might: 12}
  Moonlight Affliction: {has: [Reaction]}
