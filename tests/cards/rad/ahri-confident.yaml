title: Her own Disarm feeds her
players:
  Ana:
    base: [Ahri Confident]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Ahri Confident to left
  - resolve chain
  - stop
expect:
  guard: {might: 4}
  Ahri Confident: {might: 5, has: [Disarm]}
---
title: Weakening an enemy elsewhere does not
players:
  Ana:
    at: {left: [Ahri Confident]}
  Bo:
    at: {right: [{might: 5, id: guard}]}
steps:
  - Ana plays Stupefy targeting guard
expect:
  Ahri Confident: {might: 4}
---
title: One spell that weakens two enemies feeds her twice
attacker: Ana
players:
  Ana:
    at: {left: [Ahri Confident]}
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 5, id: other}]}
steps:
  - Ana plays Moonfall targeting left
  - resolve chain
  - stop
expect:
  Ahri Confident: {might: 6}
---
title: A reduction that its floor brings to nothing does not count
attacker: Ana
players:
  Ana:
    at: {left: [Ahri Confident]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana plays Stupefy targeting guard
  - resolve chain
  - stop
expect:
  Ahri Confident: {might: 4}
---
title: Leona's passive reduction counts as it starts to apply
attacker: Ana
players:
  Ana:
    at: {left: [Ahri Confident, Leona Zealot]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Rune Prison targeting guard
  - resolve chain
  - stop
expect:
  Ahri Confident: {might: 5}
  guard: {might: 1}
