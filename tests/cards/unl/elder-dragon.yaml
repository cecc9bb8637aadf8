title: One damage kills one enemy at each location
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: foe}, {might: 9, id: other}]
    at: {left: [{might: 7, id: guard}], right: [{might: 7, id: far}]}
steps:
  - Ana plays Elder Dragon
choices:
  - Ana targets foe, guard and far with Elder Dragon
expect:
  foe: {at: trash}
  guard: {at: trash}
  far: {at: trash}
  other: {at: base, damage: 0}
---
title: A spell's damage is lethal to enemies and not to friends
players:
  Ana:
    base: [Elder Dragon]
    at: {left: [{might: 3, id: ally}]}
  Bo:
    at: {right: [{might: 8, id: foe}]}
steps:
  - Ana plays Flurry of Blades
expect:
  foe: {at: trash}
  ally: {at: left, damage: 1}
