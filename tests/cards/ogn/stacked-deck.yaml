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
---
title: The card is not drawn, and a short deck doesn't burn out
players:
  Ana: {deck: [Cleave], deck_size: 1}
  Bo: {}
steps:
  - Ana plays Stacked Deck
expect:
  Cleave: {at: hand}
  Ana: {drew: 0}
  Bo: {points: 0}
