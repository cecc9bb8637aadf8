title: Double Might and a way to ready, both for one turn
players:
  Ana:
    base: [{might: 4, id: brute, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Dominus targeting brute
  - Ana activates brute
  - settle
  - check:
      brute: {might: 8, exhausted: false}
      Ana: {paid: {energy: 4, power: 2}}
      Dominus: {has: [Action]}
  - Ana ends the turn
  - Bo ends the turn
  - illegal: Ana activates brute
expect:
  brute: {might: 4}
---
title: The doubling is fixed as it resolves
players:
  Ana: {base: [{might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana plays Dominus targeting ally
  - Ana plays Discipline targeting ally
expect:
  ally: {might: 8}
