title: Saves the unit once only
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Tactical Retreat targeting guard
  - settle
  - check:
      guard: {at: base, exhausted: true, damage: 0}
  - Bo plays Vengeance targeting guard
expect:
  guard: {at: trash}
  Tactical Retreat: {has: [Reaction]}
---
title: The protection lapses with the turn
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
    hand: [Tactical Retreat]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - illegal: Ana plays Tactical Retreat targeting foe
  - Ana plays Tactical Retreat targeting guard
  - Ana ends the turn
  - Bo plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
---
title: The unit's controller may apply it ahead of Smite
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Smite targeting guard
  - Bo responds with Tactical Retreat targeting guard
choices:
  - Bo applies Tactical Retreat first
expect:
  guard: {at: base, damage: 0}
