title: A spell and an ability each deal 1 more there, and not elsewhere
battlefields: {left: Void Gate}
players:
  Ana: {base: [Iron Ballista]}
  Bo:
    at: {left: [{might: 9, id: giant}], right: [{might: 9, id: lookout}]}
steps:
  - Ana plays Falling Star targeting giant and lookout
  - Ana activates Iron Ballista targeting giant
expect:
  giant: {damage: 7}
  lookout: {damage: 3}
---
title: Combat damage gets no bonus
battlefields: {left: Void Gate}
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
expect:
  guard: {at: left}
---
title: One spell's other target gets no bonus, and Challenge gets none
battlefields: {left: Void Gate}
players:
  Ana: {base: [{might: 1, id: scout}]}
  Bo: {at: {left: [{might: 9, id: guard}]}, base: [{might: 9, id: brute}]}
steps:
  - Ana plays Singularity targeting guard, brute
  - Ana plays Challenge targeting scout, guard
expect:
  guard: {damage: 8}
  brute: {damage: 6}
