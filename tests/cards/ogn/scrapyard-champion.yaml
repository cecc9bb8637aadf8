title: After another card it swaps two cards for two new ones
players:
  Ana: {cards_played: 1, hand: [Scrapyard Champion, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Scrapyard Champion
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {drew: 2, hand: 2}
---
title: As the first card it leaves the hand alone
players:
  Ana: {hand: [Scrapyard Champion, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Scrapyard Champion
expect:
  Cleave: {at: hand}
  Gust: {at: hand}
  Ana: {drew: 0}
