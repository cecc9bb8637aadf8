title: A unit in the base is buffed and sent out
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}]
    at: {right: [{might: 2, id: lookout}]}
    hand: [Showstopper]
  Bo: {}
steps:
  - illegal: Ana plays Showstopper targeting lookout to left
  - Ana plays Showstopper targeting ally to left
expect:
  ally: {at: left, buffed: true}
  Ana: {points: 1}
---
title: A unit that is buffed already still moves
players:
  Ana: {base: [{might: 2, id: scout, buffed: true, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Showstopper targeting scout to left
expect:
  scout: {at: left, might: 3}
