title: The damage counts old and new Shield together
players:
  Ana:
    base: [Stalwart Poro]
  Bo:
    base: [{might: 5, id: brute}]
steps:
  - Ana plays Ntofo Strikes targeting Stalwart Poro and brute
expect:
  Stalwart Poro: {has: [Shield 3]}
  brute: {damage: 3}
  Ntofo Strikes: {has: [Action]}
---
title: With the friend gone there is no damage
players:
  Ana:
    at: {left: [Stalwart Poro]}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Ntofo Strikes targeting Stalwart Poro, foe
  - Bo responds with Gust targeting Stalwart Poro
expect:
  foe: {damage: 0}
