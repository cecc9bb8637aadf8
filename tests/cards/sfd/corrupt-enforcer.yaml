title: Discards on the way in and draws for the win
players:
  Ana:
    base: [Corrupt Enforcer]
    hand: [Cleave]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Corrupt Enforcer to left
expect:
  Cleave: {at: trash}
  Ana: {drew: 1}
---
title: Moving home costs no card
players:
  Ana:
    at: {left: [Corrupt Enforcer]}
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves Corrupt Enforcer to base
expect:
  Cleave: {at: hand}
---
title: An empty battlefield is no combat to win
players:
  Ana:
    base: [Corrupt Enforcer]
  Bo: {}
steps:
  - Ana moves Corrupt Enforcer to left
expect:
  Ana: {points: 1, drew: 0}
