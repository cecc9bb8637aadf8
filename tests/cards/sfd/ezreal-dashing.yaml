title: He shoots on attack but adds nothing in the damage step
players:
  Ana:
    base: [Ezreal Dashing]
  Bo:
    at: {left: [{might: 4, id: guard, stunned: true}]}
steps:
  - Ana moves Ezreal Dashing to left
  - resolve
  - check: {guard: {damage: 3}}
expect:
  guard: {at: left}
  Ezreal Dashing: {at: base}
---
title: He shoots on defense and then slips away
turn: Bo
players:
  Ana:
    at: {left: [Ezreal Dashing]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - resolve
  - check: {raider: {damage: 3}}
  - Ana activates Ezreal Dashing
expect:
  Ezreal Dashing: {at: base}
  left: {controller: Bo}
  Ana: {paid: {energy: 0, power: 1}}
---
title: He still deals damage through Challenge
players:
  Ana: {base: [Ezreal Dashing]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Challenge targeting Ezreal Dashing and foe
expect:
  foe: {at: trash}
