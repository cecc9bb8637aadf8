title: Two hits on two units, wherever they stand
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Falling Star targeting guard and reserve
expect:
  guard: {damage: 3}
  reserve: {damage: 3}
---
title: Both hits may land on one unit
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Falling Star targeting giant and giant
expect:
  giant: {damage: 6}
