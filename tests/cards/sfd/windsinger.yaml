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
---
title: From facedown it reaches only its own battlefield
players:
  Ana: {at: {left: [{might: 5, id: keeper}]}, hidden: {left: Windsinger}}
  Bo: {at: {right: [{might: 2, id: foe}]}}
steps:
  - Ana plays Windsinger from hidden
expect:
  foe: {at: right}
  Windsinger: {at: left}
