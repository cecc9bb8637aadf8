title: One unit up and a different one down, for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Defiant Dance]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - illegal: Ana plays Defiant Dance targeting ally and ally
  - Ana plays Defiant Dance targeting ally and foe
  - resolve
  - check: {ally: {might: 4}, foe: {might: 1}}
  - Ana ends the turn
expect:
  ally: {might: 2}
  foe: {might: 3}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Defiant Dance]
  Bo: {}
expect:
  Defiant Dance: {has: [Reaction]}
---
title: Each half stands without the other
players:
  Ana: {at: {left: [{might: 2, id: ally}]}}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - Ana plays Defiant Dance targeting ally and foe
  - Bo responds with Gust targeting ally
expect:
  foe: {might: 1}
