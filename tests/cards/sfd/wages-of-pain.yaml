title: Three damage and a Gold
players:
  Ana:
    hand: [Wages of Pain]
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Wages of Pain targeting foe
  - Ana plays Wages of Pain targeting guard
expect:
  guard: {damage: 3}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Wages of Pain]
  Bo: {}
expect:
  Wages of Pain: {has: [Hidden, Action]}
