title: Either of the top two is kept and the other goes under
players:
  Ana:
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Called Shot
expect:
  Ana: {drew: 1, deck_top: [Flash]}
sometimes:
  - {Cleave: {at: hand}, Gust: {at: deck}}
  - {Gust: {at: hand}, Cleave: {at: deck}}
---
title: Repeated, it goes four deep
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm, Defy]
  Bo: {}
steps:
  - Ana plays Called Shot with Repeat
expect:
  Ana: {drew: 2, deck_top: [Defy], paid: {energy: 0, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Called Shot]
  Bo: {}
expect:
  Called Shot: {has: [Action]}
---
title: With one card left it draws that card and does not burn out
players:
  Ana: {deck: [Cleave], deck_size: 1}
  Bo: {}
steps:
  - Ana plays Called Shot
expect:
  Cleave: {at: hand}
  Bo: {points: 0}
