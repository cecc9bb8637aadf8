title: It bounces 3 Might, but not 4 or a unit in a base
players:
  Ana: {hand: [Gust]}
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 3, id: guard}, {might: 3, id: veteran, buffed: true}]}
steps:
  - illegal: Ana plays Gust targeting veteran
  - illegal: Ana plays Gust targeting reserve
  - Ana plays Gust targeting guard
expect:
  guard: {at: hand}
  Bo: {hand: 1}
  Gust: {has: [Reaction]}
---
title: A unit that grows in response stays
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Gust targeting guard
  - Bo responds with Discipline targeting guard
expect:
  guard: {at: left}
