title: Stops a spell aimed at your unit but not one aimed at theirs
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Not So Fast]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - illegal: Ana responds with Not So Fast targeting Cleave
  - Bo plays Hextech Ray targeting ally
  - Ana responds with Not So Fast targeting Hextech Ray
expect:
  ally: {at: left, damage: 0}
  Hextech Ray: {at: trash}
---
title: Stops an ability aimed at your gear
turn: Bo
players:
  Ana:
    base: [Seal of Rage]
  Bo: {}
steps:
  - Bo plays Disarming Rake
  - Ana responds with Not So Fast targeting Disarming Rake's ability
choices:
  - Bo targets Seal of Rage with Disarming Rake
expect:
  Seal of Rage: {at: base}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Not So Fast]
  Bo: {}
expect:
  Not So Fast: {has: [Reaction]}
