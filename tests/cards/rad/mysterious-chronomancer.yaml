title: Two cards are seen and may both be recycled
players:
  Ana:
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Mysterious Chronomancer
choices:
  - Ana picks Cleave and Gust for Mysterious Chronomancer
expect:
  Ana: {deck_top: [Flash], drew: 0}
  Mysterious Chronomancer: {has: [Disarm 2]}
