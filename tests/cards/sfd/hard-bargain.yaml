title: Countered when its controller refuses to pay
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting ally
  - Ana responds with Hard Bargain targeting Hextech Ray
choices:
  - Bo declines Hard Bargain
expect:
  ally: {at: left, damage: 0}
  Bo: {paid: {energy: 1, power: 1}}
---
title: Repeated, it must be paid off twice
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting ally
  - Ana responds with Hard Bargain targeting Hextech Ray then Hextech Ray with Repeat
choices:
  - Bo accepts Hard Bargain
  - Bo accepts Hard Bargain
expect:
  ally: {at: trash}
  Bo: {paid: {energy: 5, power: 1}}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Hard Bargain]
  Bo: {}
expect:
  Hard Bargain: {has: [Reaction]}
---
title: A controller with no Energy left loses the spell
players:
  Ana: {runes: {Fury: 2}, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds with Hard Bargain targeting Cleave
expect:
  ally: {lacks: [Assault]}
