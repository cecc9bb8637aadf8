id: score-a-point-is-not-scoring
rule: 470.2
title: A point from a card does not set off Sumpworks Map
players:
  Ana:
    at: {left: [Renata Glasc Mastermind]}
  Bo:
    base: [Sumpworks Map]
steps:
  - Ana activates Renata Glasc Mastermind ability 2
expect:
  Ana: {points: 1}
  Bo: {drew: 0}
---
id: conquering-gains-a-point
rule: 471.1
title: Taking an enemy battlefield is a conquest
players:
  Ana:
    base: [Kai'Sa Survivor]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Kai'Sa Survivor to left
expect:
  Ana: {points: 1, drew: 1}
---
id: holding-gains-a-point-each
rule: 471.2
title: Each battlefield kept to the Beginning Phase is held
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [Kai'Sa Survivor]}
  Bo: {}
expect:
  Ana: {points: 2, drew: 1}
---
id: one-score-per-battlefield-per-turn
rule: 472
title: A battlefield held this turn cannot also be conquered
players:
  Ana:
    base: [Kai'Sa Survivor]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves holder to base
  - Ana moves Kai'Sa Survivor to left
expect:
  left: {controller: Ana}
  Ana: {points: 0, drew: 0}
---
id: holding-gives-the-final-point
rule: 473.1.a.1
title: A single hold is enough for the last point
phase: start
players:
  Ana:
    points: 7
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {right: [{might: 3, id: guard}]}
expect:
  game: {winner: Ana}
---
id: final-conquest-needs-every-battlefield
rule: 473.1.b.1
title: At 7 points the first conquest draws and the second wins
players:
  Ana:
    points: 7
    base: [{might: 2, id: scout}, {might: 3, id: ally}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - check:
      Ana: {points: 7, drew: 1}
      game: {winner: none}
  - Ana moves ally to right
expect:
  game: {winner: Ana}
---
id: score-abilities-match-the-method
rule: 473.2
title: A conquest does not set off a hold ability
battlefields: {left: Grove of the God-Willow}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 1, drew: 0}
---
id: card-point-wins-in-the-cleanup
rule: 474
title: A point from an ability wins without scoring every battlefield
players:
  Ana:
    points: 7
    at: {left: [Renata Glasc Mastermind]}
  Bo: {}
steps:
  - Ana activates Renata Glasc Mastermind ability 2
expect:
  game: {winner: Ana}
