title: Bounces a worn gear but cannot choose a unit
players:
  Ana:
    hand: [Factory Recall]
  Bo:
    base: [{might: 2, id: foe, equipment: [Doran's Blade]}]
steps:
  - illegal: Ana plays Factory Recall targeting foe
  - Ana plays Factory Recall targeting Doran's Blade
expect:
  Doran's Blade: {at: hand}
  foe: {might: 2}
  Bo: {hand: 1}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Factory Recall]
  Bo: {}
expect:
  Factory Recall: {has: [Action]}
