title: Stops a spell aimed at one unit at a battlefield
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Repulse targeting guard and Hextech Ray
expect:
  guard: {at: left, damage: 0}
  Hextech Ray: {at: trash}
  Repulse: {has: [Reaction]}
---
title: Stops an ability too
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo:
    base: [Iron Ballista]
steps:
  - Bo activates Iron Ballista targeting guard
  - Ana responds with Repulse targeting guard and Iron Ballista's ability
expect:
  guard: {damage: 0}
---
title: No answer to a spell with two friendly targets or one aimed at the base
turn: Bo
players:
  Ana:
    base: [{might: 7, id: ally}]
    at: {left: [{might: 7, id: guard}]}
    hand: [Repulse]
  Bo: {}
steps:
  - Bo plays Singularity targeting guard and ally
  - illegal: Ana responds with Repulse targeting guard and Singularity
  - Bo plays Vengeance targeting ally
  - illegal: Ana responds with Repulse targeting ally and Vengeance
expect:
  guard: {damage: 6}
  ally: {at: trash}
---
title: With its unit gone home the spell is not countered
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Repulse targeting guard, Vengeance
  - Bo responds with Flash targeting guard
expect:
  guard: {at: trash}
---
title: One unit chosen twice is still one unit
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Falling Star targeting guard, guard
  - Bo responds with Repulse targeting guard, Falling Star
expect:
  guard: {at: left, damage: 0}
