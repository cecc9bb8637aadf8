title: Bo is locked out for this turn only, and Ana not at all
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}, hand: [Discipline]}
steps:
  - Ana plays Brynhir Thundersong
  - Ana plays Hextech Ray targeting guard
  - illegal: Bo responds with Discipline targeting guard
  - Ana ends the turn
  - Bo plays Discipline targeting guard
expect:
  guard: {might: 7}
---
title: Bo can still answer the play effect, and later use abilities but no facedown card
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [Seal of Rage], at: {left: [{might: 5, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana plays Brynhir Thundersong
  - Bo responds with Discipline targeting guard
  - Ana moves scout to left
  - illegal: Bo plays Hidden Blade from hidden targeting scout
  - Bo activates Seal of Rage
expect:
  Bo: {drew: 1}
  Seal of Rage: {exhausted: true}
