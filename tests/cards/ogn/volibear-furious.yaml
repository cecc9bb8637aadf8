title: Five damage is shared among the defenders he picks
players:
  Ana: {base: [Volibear Furious]}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 4, id: brute}, {might: 1, id: archer}]}
steps:
  - Ana moves Volibear Furious to left
  - resolve chain
  - stop
choices:
  - Ana targets guard and brute with Volibear Furious
  - Ana picks guard 3, brute 2 for Volibear Furious
expect:
  guard: {damage: 3}
  brute: {damage: 2}
  archer: {at: left, damage: 0}
  Volibear Furious: {has: [Deflect 2]}
---
title: Units elsewhere are out of reach
players:
  Ana: {base: [Volibear Furious]}
  Bo:
    at: {left: [{might: 7, id: guard}], right: [{might: 7, id: lookout}]}
steps:
  - Ana moves Volibear Furious to left
  - resolve chain
  - stop
expect:
  lookout: {damage: 0}
sometimes:
  - {guard: {damage: 5}}
---
title: All the damage goes to the target that stays
players:
  Ana: {base: [Volibear Furious]}
  Bo: {at: {left: [{might: 7, id: guard}, {might: 7, id: brute}]}}
steps:
  - Ana moves Volibear Furious to left
  - Bo responds with Flash targeting brute
  - resolve chain
  - stop
choices:
  - Ana targets guard, brute with Volibear Furious
expect:
  guard: {damage: 5}
  brute: {damage: 0}
