title: Played on the opponent's turn it is Temporary
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hidden: {left: Momentary Companion}
steps:
  - Ana moves raider to left
  - Bo plays Momentary Companion from hidden to left
expect:
  Momentary Companion: {at: left, has: [Temporary]}
---
title: Played on its controller's turn it is not
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Momentary Companion
expect:
  Momentary Companion: {has: [Hidden], lacks: [Temporary]}
