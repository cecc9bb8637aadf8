title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Rabadon's Deathcrown, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check: {Rabadon's Deathcrown: {has: [Unique]}}
  - illegal: Ana equips Rabadon's Deathcrown to foe
  - Ana equips Rabadon's Deathcrown to ally
expect:
  Rabadon's Deathcrown: {attached_to: ally}
  ally: {might: 5}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Adds three to a spell only once it is worn
players:
  Ana:
    base: [Rabadon's Deathcrown, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 9, id: guard}, {might: 9, id: brute}]}
steps:
  - Ana plays Incinerate targeting guard
  - Ana equips Rabadon's Deathcrown to ally
  - Ana plays Incinerate targeting brute
expect:
  guard: {damage: 2}
  brute: {damage: 5}
---
title: Adds three to your ability and nothing to their spell
players:
  Ana:
    base: [Iron Ballista]
    at: {right: [{might: 2, id: ally, equipment: [Rabadon's Deathcrown]}]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana activates Iron Ballista targeting guard
  - Bo responds with Flurry of Blades
expect:
  guard: {damage: 6}
  ally: {damage: 1}
