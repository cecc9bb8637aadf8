title: It hits an enemy and then moves a friend
players:
  Ana:
    at: {right: [{might: 2, id: ally}]}
    hand: [Shuriken Flip]
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Shuriken Flip targeting reserve and ally to base
  - Ana plays Shuriken Flip targeting guard and ally to base
expect:
  guard: {damage: 2}
  ally: {at: base}
---
title: Through Flow, with no enemy to hit
players:
  Ana:
    trash: [Shuriken Flip]
    at: {right: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Shuriken Flip from trash targeting ally to base with Flow
expect:
  ally: {at: base, damage: 0}
  Shuriken Flip: {at: banishment}
  Ana: {paid: {energy: 3, power: 1}}
---
title: The friend moves although the enemy has fled
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Shuriken Flip targeting foe and ally to left
  - Bo responds with Flash targeting foe
expect:
  ally: {at: left}
  foe: {at: base, damage: 0}
