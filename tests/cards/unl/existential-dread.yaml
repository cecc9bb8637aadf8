title: An attacker is stunned and a bystander is no target
turn: Bo
attacker: Bo
players:
  Ana:
    at: {left: [{might: 2, id: guard}]}
    hand: [Existential Dread]
  Bo:
    base: [{might: 2, id: far}]
    at: {left: [{might: 4, id: raider}]}
steps:
  - illegal: Ana plays Existential Dread targeting far
  - Ana plays Existential Dread targeting raider
  - resolve
  - stop
expect:
  raider: {at: left, stunned: true}
  Ana: {paid: {energy: 1, power: 1}}
  Existential Dread: {has: [Action]}
---
title: Repeated on one attacker, it stuns and then bounces
turn: Bo
attacker: Bo
players:
  Ana:
    at: {left: [{might: 2, id: guard}]}
  Bo:
    at: {left: [{might: 4, id: raider}]}
steps:
  - Ana plays Existential Dread with Repeat targeting raider then raider
expect:
  raider: {at: hand}
  Ana: {paid: {energy: 3, power: 1}}
---
title: A unit that has stopped attacking is out of reach
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Existential Dread targeting raider
  - Ana responds with Flash targeting raider
expect:
  raider: {at: base, stunned: false}
