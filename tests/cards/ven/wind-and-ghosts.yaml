title: A small unit is banished
players:
  Ana:
    hand: [Wind and Ghosts]
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Wind and Ghosts targeting reserve
  - Ana plays Wind and Ghosts targeting guard
expect:
  guard: {at: banishment}
  Wind and Ghosts: {has: [Action]}
---
title: A bigger one goes back to hand
players:
  Ana: {}
  Bo:
    at: {left: [{might: 4, id: brute}]}
steps:
  - Ana plays Wind and Ghosts targeting brute
expect:
  brute: {at: hand}
---
title: Growing in response turns the banishment into a bounce
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Wind and Ghosts targeting foe
  - Bo responds with Discipline targeting foe
expect:
  foe: {at: hand}
