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
---
title: It stops a play effect but not a sweep
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Flurry of Blades
  - illegal: Bo responds with Not So Fast targeting Flurry of Blades
  - Ana plays Sandshifter
  - Bo responds with Not So Fast targeting Sandshifter's ability
expect:
  guard: {at: left, damage: 1}
---
title: It misses once the chosen unit has left the board
players:
  Ana: {}
  Bo: {base: [{might: 3, id: first}], at: {left: [{might: 3, id: second}]}}
steps:
  - Ana plays Piercing Light targeting second
  - Bo responds with Not So Fast targeting Piercing Light
  - Ana responds with Gust targeting second
  - resolve
  - resolve
  - stop
expect:
  game: {chain: [Piercing Light]}
