title: A discard repeats it, for this turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Square Up, Gust]
  Bo: {}
steps:
  - Ana plays Square Up targeting ally then ally with Repeat
  - resolve
  - check: {ally: {has: [Assault 8]}}
  - Ana ends the turn
expect:
  Gust: {at: trash}
  ally: {lacks: [Assault]}
  Ana: {paid: {energy: 4, power: 0}}
---
title: The spell cannot discard itself for Repeat
players:
  Ana:
    hand: [Square Up]
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - illegal: Ana plays Square Up with Repeat targeting ally then ally
  - Ana plays Square Up targeting ally
expect:
  ally: {has: [Assault 4]}
