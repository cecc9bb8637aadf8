title: One enemy is kicked into another
players:
  Ana: {base: [{might: 2, id: ally}], hand: [Dragon's Rage]}
  Bo:
    base: [{might: 8, id: giant}]
    at: {left: [{might: 3, id: guard}], right: [{might: 2, id: lookout}]}
steps:
  - illegal: Ana plays Dragon's Rage targeting ally to left
  - Ana plays Dragon's Rage targeting guard to base
expect:
  guard: {at: trash}
  giant: {damage: 3}
  lookout: {at: right, damage: 0}
---
title: With nobody at the destination it is only a move
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Dragon's Rage targeting guard to base
expect:
  guard: {at: base, damage: 0}
---
title: A unit that can't move has no destination to fight at
battlefields: {left: Vilemaws Lair}
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}, base: [{might: 3, id: archer}]}
steps:
  - Ana plays Dragons Rage targeting guard to base
expect:
  guard: {at: left, damage: 0}
  archer: {at: base}
---
title: The second unit is chosen later, and can be pulled out
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: archer}]}, base: [{might: 5, id: guard}]}
steps:
  - Ana plays Dragons Rage targeting guard to left
  - resolve
  - Bo responds with Flash targeting archer
expect:
  guard: {at: left, damage: 0}
  archer: {at: base}
