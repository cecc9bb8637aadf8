title: She arrives ready when Bo has 5 points
players:
  Ana: {}
  Bo: {points: 5}
steps:
  - Ana plays Leona Zealot
expect:
  Leona Zealot: {exhausted: false}
---
title: She arrives exhausted when Bo has 4
players:
  Ana: {points: 6}
  Bo: {points: 4}
steps:
  - Ana plays Leona Zealot
expect:
  Leona Zealot: {exhausted: true}
---
title: Only stunned enemies beside her shrink, and not below 1
players:
  Ana: {base: [Leona Zealot, {might: 3, id: ally, stunned: true}]}
  Bo:
    at: {left: [{might: 10, id: giant, stunned: true}, {might: 4, id: guard, stunned: true}, {might: 3, id: archer}], right: [{might: 4, id: lookout, stunned: true}]}
steps:
  - Ana moves Leona Zealot and ally to left
  - stop
expect:
  giant: {might: 2}
  guard: {might: 1}
  archer: {might: 3}
  lookout: {might: 4}
  ally: {might: 3}
---
title: Her reduction follows later increases
attacker: Ana
players:
  Ana: {at: {left: [Leona Zealot]}}
  Bo: {at: {left: [{might: 8, id: guard, stunned: true}]}}
steps:
  - check: {guard: {might: 1}}
  - Bo plays Discipline targeting guard
  - resolve
  - stop
expect:
  guard: {might: 2}
