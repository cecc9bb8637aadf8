title: Repeated over three friends, for this turn
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: pal}, {might: 2, id: scout}]
    hand: [Bonds of Strength]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana plays Bonds of Strength targeting ally and foe
  - Ana plays Bonds of Strength targeting ally and pal then ally and scout with Repeat
  - resolve
  - check: {ally: {might: 4}, pal: {might: 3}, scout: {might: 3}}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Bonds of Strength]
  Bo: {}
expect:
  Bonds of Strength: {has: [Reaction]}
---
title: It needs two different friends
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana plays Bonds of Strength targeting ally
  - illegal: Ana plays Bonds of Strength targeting ally and ally
expect:
  ally: {might: 2}
