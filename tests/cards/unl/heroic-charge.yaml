title: The stunned enemy has to stand with the friend
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: ally}]}
    hand: [Heroic Charge]
  Bo:
    at: {left: [{might: 4, id: guard}], right: [{might: 2, id: far}]}
steps:
  - illegal: Ana plays Heroic Charge targeting ally and far
  - Ana plays Heroic Charge targeting ally and guard
  - resolve
  - check:
      ally: {might: 4}
      guard: {stunned: true}
  - Ana ends the turn
expect:
  ally: {might: 3, at: left}
  guard: {at: trash}
  Heroic Charge: {has: [Action]}
---
title: With the friend gone the enemy is not stunned
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves ally to left
  - Ana plays Heroic Charge targeting ally, guard
  - Bo responds with Gust targeting ally
expect:
  guard: {stunned: false}
---
title: With the enemy gone the friend still grows
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves ally to left
  - Ana plays Heroic Charge targeting ally, guard
  - Bo responds with Flash targeting guard
expect:
  guard: {stunned: false}
  ally: {might: 4}
