title: Runs to join a defense
turn: Bo
players:
  Ana:
    base: [Loyal Pup]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - resolve
  - check: {Loyal Pup: {at: left, role: defender}}
choices:
  - Ana accepts Loyal Pup
expect:
  raider: {at: trash}
---
title: Stays home for an attack
players:
  Ana:
    base: [Loyal Pup, {might: 3, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves ally to left
expect:
  Loyal Pup: {at: base}
---
title: It joins from another battlefield, exhausted or not
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 1, id: guard}], right: [{card: Loyal Pup, exhausted: true}]}}
steps:
  - Ana moves raider to left
  - resolve chain
  - stop
choices:
  - Bo accepts Loyal Pup
expect:
  Loyal Pup: {at: left, role: defender}
