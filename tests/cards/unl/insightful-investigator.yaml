title: Two XP swaps a card of Ana's choice for a fresh one
players:
  Ana:
    xp: 2
  Bo:
    hand: [Cleave, Gust]
steps:
  - Ana plays Insightful Investigator
choices:
  - Ana picks Gust for Insightful Investigator
expect:
  Gust: {at: trash}
  Cleave: {at: hand}
  Bo: {drew: 1}
  Ana: {xp: 0, drew: 0}
---
title: With one XP Ana only gets to look
players:
  Ana:
    xp: 1
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Insightful Investigator
expect:
  Bo: {drew: 0, hand: 1, revealed: [Cleave]}
  Ana: {xp: 1}
---
title: The pick alone says yes to the payment
players:
  Ana:
    xp: 2
  Bo:
    hand: [Cleave, Gust]
steps:
  - Ana plays Insightful Investigator
choices:
  - Ana picks Gust for Insightful Investigator
expect:
  Gust: {at: trash}
  Bo: {drew: 1}
  Ana: {xp: 0}
