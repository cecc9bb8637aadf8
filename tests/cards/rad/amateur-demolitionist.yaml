title: It plants a Bomb at an enemy battlefield
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Amateur Demolitionist
choices:
  - Ana picks left for Amateur Demolitionist
expect:
  Bomb: {at: left, controller: Ana}
  Ana: {controls: {Bomb: 1}}
---
title: The Bomb dies when the opponent holds there, and hits a holder
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Amateur Demolitionist
  - Ana ends the turn
choices:
  - Ana picks left for Amateur Demolitionist
expect:
  guard: {at: trash}
  Bo: {points: 1}
  Ana: {controls: {Bomb: 0}}
