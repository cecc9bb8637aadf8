title: A kill draws a card
players:
  Ana: {hand: [Disintegrate]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Disintegrate targeting reserve
  - Ana plays Disintegrate targeting guard
expect:
  guard: {at: trash}
  Ana: {drew: 1}
  Disintegrate: {has: [Action]}
---
title: A survivor draws nothing
players:
  Ana: {}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Disintegrate targeting guard
expect:
  guard: {at: left, damage: 3}
  Ana: {drew: 0}
