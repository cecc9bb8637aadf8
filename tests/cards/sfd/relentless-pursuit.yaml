title: Moves and arms a unit, which may go home after conquering
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, Doran's Blade]
  Bo: {}
steps:
  - Ana plays Relentless Pursuit targeting ally and Doran's Blade to left
expect:
  Ana: {points: 1, paid: {energy: 2, power: 1}}
sometimes:
  - {ally: {at: base, might: 4}, Doran's Blade: {attached_to: ally}}
  - {ally: {at: left, might: 4}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Relentless Pursuit]
  Bo: {}
expect:
  Relentless Pursuit: {has: [Action]}
---
title: It needs no Equipment
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Relentless Pursuit targeting ally to left
choices:
  - Ana accepts ally
expect:
  ally: {at: base}
  Ana: {points: 1}
---
title: The trip home can be accepted by the spell's name
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Relentless Pursuit targeting ally to left
choices:
  - Ana accepts Relentless Pursuit
expect:
  ally: {at: base}
