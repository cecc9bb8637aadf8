title: One of three cards goes to hand and the others go under
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash]}
  Bo: {}
steps:
  - Ana plays Stacked Deck
choices:
  - Ana picks Charm for Stacked Deck
expect:
  Charm: {at: hand}
  Cleave: {at: deck}
  Gust: {at: deck}
  Ana: {hand: 1, deck_top: [Flash]}
  Stacked Deck: {has: [Action]}
