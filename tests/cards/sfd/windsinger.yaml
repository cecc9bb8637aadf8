title: Can bounce only a small unit at a battlefield
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: foe}]
    at: {left: [Shipyard Skulker, {might: 4, id: guard}]}
steps:
  - Ana plays Windsinger
choices:
  - Ana accepts Windsinger
expect:
  Shipyard Skulker: {at: hand}
  guard: {at: left}
  foe: {at: base}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Windsinger]
  Bo: {}
expect:
  Windsinger: {has: [Hidden]}
