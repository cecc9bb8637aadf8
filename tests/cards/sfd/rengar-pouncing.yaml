title: Joins an attack in progress, but cannot start one
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Rengar Pouncing]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - illegal: Ana plays Rengar Pouncing to left
  - Ana moves ally to left
  - illegal: Ana plays Rengar Pouncing to right
  - Ana plays Rengar Pouncing to left
  - stop
expect:
  Rengar Pouncing: {at: left, role: attacker, might: 5}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Rengar Pouncing]
  Bo: {}
expect:
  Rengar Pouncing: {has: [Reaction, Assault 2]}
---
title: A showdown at an empty battlefield is no attack
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana plays Rengar Pouncing to left
expect:
  Rengar Pouncing: {at: hand}
