title: On her turn the first facedown play draws and the second does not
players:
  Ana:
    legend: Agony's Embrace
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hidden: {left: Block, right: Spiderling}
  Bo: {}
steps:
  - Ana plays Block from hidden targeting holder
  - Ana plays Spiderling from hidden to right
expect:
  Ana: {drew: 1, hand: 1}
---
title: On the opponent's turn the card is discarded again
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    legend: Agony's Embrace
    at: {left: [{might: 3, id: guard}]}
    hidden: {left: Block}
    deck: [Cleave]
steps:
  - Ana moves raider to left
  - Bo plays Block from hidden targeting guard
expect:
  Bo: {drew: 1, hand: 0}
  Cleave: {at: trash}
---
title: Each player's turn has its own use
players:
  Ana:
    legend: Agony's Embrace
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: other}]}
    hidden: {left: Pyke Returned, right: Lotus Trap}
  Bo: {}
steps:
  - Ana plays Pyke Returned from hidden
  - Ana ends the turn
  - Bo plays Cleave targeting other
  - Ana responds with Lotus Trap from hidden targeting other
expect:
  Ana: {drew: 2, hand: 1}
