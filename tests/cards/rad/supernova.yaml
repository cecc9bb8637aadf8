title: Ten damage anywhere and two cards
players:
  Ana: {}
  Bo:
    base: [{might: 11, id: giant}]
steps:
  - Ana plays Supernova targeting giant
expect:
  giant: {damage: 10}
  Ana: {drew: 2}
