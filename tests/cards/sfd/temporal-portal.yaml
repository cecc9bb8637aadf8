title: Only the next spell can be repeated, for its own cost again
players:
  Ana:
    base: [Temporal Portal]
    hand: [Hextech Ray, Incinerate]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana activates Temporal Portal
  - Ana plays Hextech Ray targeting guard then guard with Repeat
  - illegal: Ana plays Incinerate targeting guard then guard with Repeat
expect:
  guard: {damage: 6}
  Temporal Portal: {exhausted: true}
  Ana: {paid: {energy: 2, power: 3}}
---
title: A spell with its own Repeat can run three times
players:
  Ana: {base: [Temporal Portal]}
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Desert's Call with Repeat and Repeat 2
expect:
  Ana: {controls: {Sand Soldier: 3}, paid: {energy: 6, power: 1}}
