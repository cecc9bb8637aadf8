title: Your plain Equipment can be played in response and attaches
turn: Bo
players:
  Ana:
    base: [Jax Unmatched]
    at: {left: [{might: 2, id: ally}]}
    hand: [Poro Snax, Doran's Blade]
  Bo:
    hand: [Hextech Ray, Hexdrinker]
steps:
  - Bo plays Hextech Ray targeting ally
  - illegal: Bo responds with Hexdrinker
  - illegal: Ana responds with Poro Snax
  - Ana responds with Doran's Blade
choices:
  - Ana targets ally with Doran's Blade
expect:
  ally: {at: left, might: 4, damage: 3}
  Ana: {paid: {energy: 2, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Jax Unmatched]
  Bo: {}
expect:
  Jax Unmatched: {has: [Deflect]}
---
title: Quick-Draw is for his side only
players:
  Ana: {base: [Jax Unmatched]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Cleave targeting foe
  - illegal: Bo responds with Doran's Blade
expect:
  Doran's Blade: {at: hand}
