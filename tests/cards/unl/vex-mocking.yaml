title: Follows a stun to its battlefield
players:
  Ana:
    base: [Vex Mocking]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Rune Prison targeting guard
choices:
  - Ana accepts Vex Mocking
expect:
  Vex Mocking: {at: left}
  guard: {at: trash}
---
title: A stun in base or on a friend does not move her
players:
  Ana:
    base: [Vex Mocking]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Rune Prison targeting foe
  - Ana plays Rune Prison targeting ally
expect:
  Vex Mocking: {at: base}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Vex Mocking]
  Bo: {}
expect:
  Vex Mocking: {has: [Shield, Tank]}
---
title: Stunning a unit that is already stunned does not call her
players:
  Ana:
    base: [Vex Mocking]
  Bo:
    at: {left: [{might: 2, id: guard, stunned: true}]}
steps:
  - Ana plays Rune Prison targeting guard
expect:
  Vex Mocking: {at: base}
