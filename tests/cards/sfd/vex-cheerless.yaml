title: In combat her spells are cheaper, down to one, and theirs dearer
players:
  Ana:
    base: [Vex Cheerless]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Vex Cheerless to left
  - Ana plays Void Seeker targeting guard
  - check: {Ana: {paid: {energy: 2, power: 0}}}
  - Bo plays Discipline targeting guard
  - Ana plays Cleave targeting Vex Cheerless
expect:
  Ana: {paid: {energy: 3, power: 0}}
  Bo: {paid: {energy: 3, power: 1}}
---
title: Outside combat costs are unchanged
players:
  Ana:
    at: {right: [Vex Cheerless]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Discipline targeting guard
expect:
  Ana: {paid: {energy: 3, power: 1}}
  Bo: {paid: {energy: 2, power: 0}}
---
title: A facedown spell of hers stays free and the enemy's does not
attacker: Bo
turn: Bo
players:
  Ana: {at: {left: [Vex Cheerless]}, hidden: {left: Consult the Past}}
  Bo: {at: {left: [{might: 1, id: raider}], right: [{might: 1, id: keeper}]}, hidden: {right: Sprite Call}}
steps:
  - Bo plays Sprite Call from hidden
  - Ana responds with Consult the Past
expect:
  Ana: {paid: {energy: 0, power: 0}}
  Bo: {paid: {energy: 1, power: 1}}
