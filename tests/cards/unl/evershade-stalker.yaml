title: The discard comes before the draw
players:
  Ana:
    hand: [Evershade Stalker, Cleave]
    deck: [Gust]
  Bo: {}
steps:
  - Ana plays Evershade Stalker
expect:
  Cleave: {at: trash}
  Gust: {at: hand}
