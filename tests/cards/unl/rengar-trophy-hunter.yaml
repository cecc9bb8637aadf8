title: Leaps in as a reaction where only enemies stand, never at an empty battlefield
turn: Bo
players:
  Ana:
    hand: [Rengar Trophy Hunter]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Bo plays Discipline targeting guard
  - illegal: Ana responds with Rengar Trophy Hunter to right
  - Ana responds with Rengar Trophy Hunter to left
expect:
  Rengar Trophy Hunter: {at: left, has: [Ambush]}
  guard: {at: trash}
  left: {controller: Ana}
---
title: On his own turn he starts a combat from hand
players:
  Ana: {}
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Rengar Trophy Hunter to left
expect:
  guard: {at: trash}
  Ana: {points: 1}
