title: A friend is readied but pinned, and she draws
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
    hand: [Hunker Down]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - illegal: Ana plays Hunker Down targeting guard
  - Ana plays Hunker Down targeting tired
  - illegal: Ana moves tired to left
expect:
  tired: {at: base, exhausted: false}
  Ana: {drew: 1}
  Hunker Down: {has: [Reaction]}
---
title: In response it foils Charm
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Charm targeting guard to base
  - Bo responds with Hunker Down targeting guard
expect:
  guard: {at: left}
  Bo: {drew: 1}
---
title: A pinned attacker is still recalled after a tie
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{might: 5, id: guard, stunned: true}]}
steps:
  - Ana moves ally to left
  - Ana plays Hunker Down targeting ally
expect:
  ally: {at: base, exhausted: false}
