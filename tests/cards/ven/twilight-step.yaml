title: It moves small units of either side, and again through Flow
players:
  Ana:
    at: {left: [{might: 3, id: ally}]}
    hand: [Twilight Step]
  Bo:
    at: {right: [{might: 3, id: guard}, {might: 4, id: brute}]}
steps:
  - illegal: Ana plays Twilight Step targeting brute to base
  - Ana plays Twilight Step targeting guard to base
  - Ana plays Twilight Step from trash targeting ally to base with Flow
expect:
  guard: {at: base}
  ally: {at: base}
  brute: {at: right}
  Twilight Step: {at: banishment}
  Ana: {paid: {energy: 6, power: 2}}
---
title: A unit that grows in response stays put
players:
  Ana: {}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Twilight Step targeting foe to left
  - Bo responds with Discipline targeting foe
expect:
  foe: {at: base}
