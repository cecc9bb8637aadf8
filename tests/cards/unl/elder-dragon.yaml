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
---
title: Damage marked before it arrived becomes lethal
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Hextech Ray targeting giant
  - Ana plays Elder Dragon
choices:
  - Ana targets nothing with Elder Dragon
expect:
  giant: {at: trash}
---
title: Once it has left, its 1 damage is only 1
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Elder Dragon
  - Bo responds with Star-Crossed targeting foe, Elder Dragon
choices:
  - Ana targets giant with Elder Dragon
expect:
  giant: {at: left, damage: 1}
---
title: Each opponent's base is a location of its own
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
  Cy: {base: [{might: 5, id: third}]}
steps:
  - Ana plays Elder Dragon
choices:
  - Ana targets foe, guard, third with Elder Dragon
expect:
  foe: {at: trash}
  guard: {at: trash}
  third: {at: trash}
