title: Bo's unit joins Ana's base for good
players:
  Ana: {hand: [Possession]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Possession targeting reserve
  - Ana plays Possession targeting giant
  - Ana ends the turn
expect:
  giant: {at: Ana's base, controller: Ana}
  left: {controller: none}
  Ana: {points: 0}
  Possession: {has: [Action]}
---
title: The unit keeps its state and Bo keeps its Equipment
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard, damage: 1, buffed: true, equipment: [Long Sword]}]}}
steps:
  - Ana plays Possession targeting guard
expect:
  guard: {at: Ana's base, controller: Ana, damage: 1, buffed: true, exhausted: false}
  Long Sword: {controller: Bo, attached_to: guard}
