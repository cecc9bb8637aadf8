title: Only Ana's biggest unit sets the discount
players:
  Ana:
    base: [{might: 5, id: brute}, {might: 2, id: scout}]
    hand: [Sky Splitter]
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 7, id: guard}]}
steps:
  - illegal: Ana plays Sky Splitter targeting reserve
  - Ana plays Sky Splitter targeting guard
expect:
  guard: {damage: 5}
  Ana: {paid: {energy: 3, power: 1}}
  Sky Splitter: {has: [Action]}
---
title: A unit bigger than the cost leaves only the Power
players:
  Ana: {base: [Mountain Drake]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana plays Sky Splitter targeting guard
expect:
  Ana: {paid: {energy: 0, power: 1}}
  guard: {damage: 5}
