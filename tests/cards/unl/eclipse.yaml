title: Four Might is lost for one turn and the top card is recycled
players:
  Ana:
    deck: [Cleave, Gust]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Eclipse targeting foe
  - resolve
  - check:
      foe: {might: -1, at: base}
      Ana: {deck_top: [Gust]}
  - Ana ends the turn
choices:
  - Ana picks Cleave for Eclipse
expect:
  foe: {might: 3}
  Eclipse: {has: [Reaction]}
