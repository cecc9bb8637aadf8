title: It has Disarm and Ganking
players:
  Ana:
    base: [Siren of the Shallows]
  Bo: {}
expect:
  Siren of the Shallows: {has: [Disarm 1, Ganking]}
---
title: Siren of the Shallows takes 1 Might from a defender by attacking
players:
  Ana: {base: [Siren of the Shallows]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Siren of the Shallows to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
