title: Each execution hits at most three units in one place
players:
  Ana:
    hand: [Bellows Breath]
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 3, id: guard}, {might: 3, id: brute}, {might: 3, id: archer}, {might: 3, id: healer}]}
steps:
  - illegal: Ana plays Bellows Breath targeting guard and foe
  - illegal: Ana plays Bellows Breath targeting guard, brute, archer and healer
  - Ana plays Bellows Breath targeting guard, brute and archer then foe with Repeat
expect:
  guard: {damage: 1}
  brute: {damage: 1}
  archer: {damage: 1}
  healer: {damage: 0}
  foe: {damage: 1}
  Ana: {paid: {energy: 2, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Bellows Breath]
  Bo: {}
expect:
  Bellows Breath: {has: [Action]}
