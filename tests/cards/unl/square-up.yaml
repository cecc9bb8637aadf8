title: A discard repeats it, for this turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Square Up, Gust]
  Bo: {}
steps:
  - Ana plays Square Up targeting ally then ally with Repeat
  - resolve
  - check: {ally: {has: [Assault 8]}}
  - Ana ends the turn
expect:
  Gust: {at: trash}
  ally: {lacks: [Assault]}
  Ana: {paid: {energy: 4, power: 0}}
