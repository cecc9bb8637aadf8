title: Replays a friend for free, hits an enemy and is banished
players:
  Ana:
    base: [{card: Lecturing Yordle, buffed: true}]
    hand: [Arcane Shift]
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Arcane Shift targeting Lecturing Yordle and foe
  - Ana plays Arcane Shift targeting Lecturing Yordle and guard
expect:
  Lecturing Yordle: {at: base, buffed: false, exhausted: true}
  guard: {damage: 3}
  Arcane Shift: {at: banishment}
  Ana: {drew: 1, paid: {energy: 3, power: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Arcane Shift]
  Bo: {}
expect:
  Arcane Shift: {has: [Action]}
---
title: With the friend gone it still deals its damage
players:
  Ana: {at: {right: [{might: 2, id: ally}]}}
  Bo: {at: {left: [{might: 3, id: foe}]}}
steps:
  - Ana plays Arcane Shift targeting ally and foe
  - Bo responds with Gust targeting ally
expect:
  foe: {at: trash}
  ally: {at: hand}
  Arcane Shift: {at: banishment}
---
title: A stolen unit goes back to its owner
players:
  Ana: {base: [{might: 2, id: captive, owner: Bo}]}
  Bo: {at: {left: [{might: 3, id: foe}]}}
steps:
  - Ana plays Arcane Shift targeting captive and foe
expect:
  captive: {controller: Bo}
