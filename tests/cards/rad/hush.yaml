title: It counters a spell of two Power and not of one
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: brute}]}
    hand: [Hush]
steps:
  - Ana plays Hextech Ray targeting brute
  - illegal: Bo responds with Hush targeting Hextech Ray
  - Ana plays Vengeance targeting brute
  - Bo responds with Hush targeting Vengeance
expect:
  brute: {at: left, damage: 3}
  Vengeance: {at: trash}
---
title: Power paid for Repeat is not the Power cost
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
  Cy: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana plays Curtain Call with Repeat 2, Repeat 3, mode 1, mode 3, mode 2 targeting foe, guard
  - illegal: Bo responds with Hush targeting Curtain Call
expect:
  foe: {at: trash}
