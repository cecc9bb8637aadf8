title: Ready after any unit has died
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Ana plays Towering Pairofant
expect:
  Towering Pairofant: {exhausted: false}
---
title: Exhausted otherwise
players:
  Ana:
    trash: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Towering Pairofant
expect:
  Towering Pairofant: {exhausted: true}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Towering Pairofant]
  Bo: {}
expect:
  Towering Pairofant: {has: [Assault]}
