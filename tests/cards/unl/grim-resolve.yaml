title: The strengthened unit wins its fight and earns XP
players:
  Ana:
    base: [{might: 2, id: raider}]
    hand: [Grim Resolve]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - illegal: Ana plays Grim Resolve targeting guard
  - Ana plays Grim Resolve targeting raider
  - Ana moves raider to left
  - settle
  - check:
      raider: {might: 5, at: left}
      Ana: {xp: 2}
  - Ana ends the turn
expect:
  raider: {might: 2}
  Grim Resolve: {has: [Action]}
---
title: Another unit's win and an unopposed conquest earn nothing
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 4, id: raider}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana plays Grim Resolve targeting scout
  - Ana moves raider to left
  - settle
  - Ana moves scout to right
expect:
  Ana: {xp: 0, points: 2}
---
title: A tie is no win
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    at: {left: [{might: 9, id: guard, stunned: true}]}
steps:
  - Ana plays Grim Resolve targeting ally
  - Ana moves ally to left
expect:
  Ana: {xp: 0}
  ally: {at: base}
