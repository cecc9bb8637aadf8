title: The chosen player picks the card to lose
players:
  Ana:
    hand: [Bewitching Spirit, Flash]
  Bo:
    hand: [Cleave, Gust]
steps:
  - Ana plays Bewitching Spirit
choices:
  - Ana targets Bo with Bewitching Spirit
  - Bo picks Gust for Bewitching Spirit
expect:
  Gust: {at: trash}
  Cleave: {at: hand}
  Flash: {at: hand}
