title: Winning a fight draws a card
players:
  Ana:
    base: [Nidalee Cat Form]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Nidalee Cat Form to left
expect:
  Ana: {drew: 1}
  Nidalee Cat Form: {has: [Ambush]}
---
title: Trading with the defender is no win
players:
  Ana:
    base: [Nidalee Cat Form]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Nidalee Cat Form to left
expect:
  Ana: {drew: 0}
  Nidalee Cat Form: {at: trash}
