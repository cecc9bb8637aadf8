title: His shot grows with added Assault
players:
  Ana:
    base: [Lucian Gunslinger]
  Bo:
    base: [{might: 9, id: foe}]
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Cleave targeting Lucian Gunslinger
  - Ana moves Lucian Gunslinger to left
  - resolve
  - stop
expect:
  guard: {damage: 4}
  foe: {damage: 0}
---
title: No shot on defense
turn: Bo
players:
  Ana:
    at: {left: [Lucian Gunslinger]}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - resolve chain
  - stop
expect:
  raider: {damage: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Lucian Gunslinger]
  Bo: {}
expect:
  Lucian Gunslinger: {has: [Assault]}
---
title: Assault given in response adds to the shot
players:
  Ana: {base: [Lucian Gunslinger, Serrated Dirk]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Lucian Gunslinger to left
  - Ana responds with Angle Shot targeting Lucian Gunslinger and Serrated Dirk with mode 1
  - resolve chain
  - stop
expect:
  guard: {damage: 3}
