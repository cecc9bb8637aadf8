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
