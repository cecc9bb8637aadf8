title: Played forward it is ready to stun an attacker on Bo's turn
players:
  Ana:
    at: {left: [{might: 1, id: ally}]}
  Bo:
    base: [{might: 6, id: raider}, {might: 1, id: far}]
steps:
  - Ana plays Shadow to left
  - check:
      Shadow: {exhausted: false}
  - Ana ends the turn
  - Bo moves raider to left
  - illegal: Ana activates Shadow targeting far
  - Ana activates Shadow targeting raider
  - resolve
  - stop
expect:
  raider: {stunned: true}
  Shadow: {exhausted: true}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Played to the base it is exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shadow
expect:
  Shadow: {exhausted: true}
---
title: Thrill of the Hunt brings it in ready
players:
  Ana:
    base: [{card: Shadow, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Thrill of the Hunt targeting Shadow
choices:
  - Ana picks left for Thrill of the Hunt
expect:
  Shadow: {at: left, exhausted: false}
