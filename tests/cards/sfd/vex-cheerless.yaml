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
