title: A lone defender has 2 more for that combat
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {legend: Wuju Bladesman, at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - check:
      guard: {might: 5}
expect:
  raider: {at: trash}
  guard: {at: left, might: 3}
---
title: A pair of defenders gets nothing
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo:
    legend: Wuju Bladesman
    at: {left: [{might: 3, id: guard}, {might: 1, id: archer}]}
steps:
  - Ana moves raider to left
  - stop
expect:
  guard: {might: 3}
  archer: {might: 1}
---
title: Nor does a lone attacker
players:
  Ana: {legend: Wuju Bladesman, base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - stop
expect:
  raider: {might: 4}
  guard: {might: 3}
---
title: The bonus arrives when the other defender leaves
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {legend: Wuju Bladesman, at: {left: [{might: 2, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Gust targeting archer
  - resolve
  - stop
expect:
  guard: {might: 4}
