title: Ready with two cards left in hand
players:
  Ana:
    hand: [Dunebreaker, Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Dunebreaker
expect:
  Dunebreaker: {exhausted: false}
---
title: Exhausted with three cards left in hand
players:
  Ana:
    hand: [Dunebreaker, Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Dunebreaker
expect:
  Dunebreaker: {exhausted: true}
---
title: Holding draws two beyond the turn's card
phase: start
players:
  Ana:
    at: {left: [Dunebreaker]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 3}
---
title: Unknown cards in hand count
players:
  Ana: {hand: [Dunebreaker], hand_size: 4}
  Bo: {}
steps:
  - Ana plays Dunebreaker
expect:
  Dunebreaker: {exhausted: true}
