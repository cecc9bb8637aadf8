title: From hand it stuns and draws
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Back Off targeting foe
expect:
  foe: {stunned: true}
  Ana: {drew: 1}
---
title: From facedown it only stuns
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hidden: {left: Back Off}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Back Off from hidden targeting raider
expect:
  raider: {stunned: true}
  Ana: {drew: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Back Off]
  Bo: {}
expect:
  Back Off: {has: [Hidden, Action]}
---
title: The card is drawn though the target has gone
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Back Off targeting foe
  - Bo responds with Retreat targeting foe
expect:
  Ana: {drew: 1}
