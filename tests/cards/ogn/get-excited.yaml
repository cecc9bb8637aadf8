title: The discarded card's Energy sets the damage, and its Power doesn't count
players:
  Ana: {hand: [Get Excited, Vengeance]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 7, id: guard}]}
steps:
  - illegal: Ana plays Get Excited targeting reserve
  - Ana plays Get Excited targeting guard
expect:
  Vengeance: {at: trash}
  guard: {damage: 4}
  Get Excited: {has: [Action]}
---
title: With nothing to discard there is no damage
players:
  Ana: {}
  Bo: {at: {left: [{might: 7, id: guard}]}}
steps:
  - Ana plays Get Excited targeting guard
expect:
  guard: {damage: 0}
