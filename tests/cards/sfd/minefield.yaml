title: Conquering it trashes two cards from the deck
battlefields: {left: Minefield}
players:
  Ana:
    base: [{might: 2, id: scout}]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {deck_top: [Flash]}
