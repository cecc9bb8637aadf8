title: Two units at one battlefield trade Might for the turn
players:
  Ana:
    hand: [Switcheroo]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 2, id: guard}, {might: 7, id: giant}]}
steps:
  - illegal: Ana plays Switcheroo targeting guard and foe
  - Ana plays Switcheroo targeting guard and giant
  - resolve
  - check: {guard: {might: 7}, giant: {might: 2}}
  - Ana ends the turn
expect:
  guard: {might: 2}
  giant: {might: 7}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Switcheroo]
  Bo: {}
expect:
  Switcheroo: {has: [Hidden, Action]}
---
title: With one unit gone the other keeps its Might
attacker: Ana
players:
  Ana: {at: {left: [{might: 1, id: raider}]}}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana plays Switcheroo targeting raider and guard
  - Bo responds with Flash targeting guard
expect:
  raider: {might: 1}
  guard: {might: 6}
