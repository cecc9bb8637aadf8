title: Five damage to spare earns a second point
players:
  Ana: {base: [Tryndamere Barbarian]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Tryndamere Barbarian to left
expect:
  Ana: {points: 2}
---
title: Four to spare is not enough
players:
  Ana: {base: [Tryndamere Barbarian]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Tryndamere Barbarian to left
expect:
  Ana: {points: 1}
---
title: Walking onto an empty battlefield is no attack
players:
  Ana: {base: [Tryndamere Barbarian]}
  Bo: {}
steps:
  - Ana moves Tryndamere Barbarian to left
expect:
  Ana: {points: 1}
---
title: His point can be the eighth though the conquest only draws
players:
  Ana: {points: 7, base: [Tryndamere Barbarian]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Tryndamere Barbarian to left
expect:
  Ana: {drew: 1}
  game: {winner: Ana}
---
title: Killing the defender before damage leaves no excess
players:
  Ana: {base: [Tryndamere Barbarian]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Tryndamere Barbarian to left
  - Ana plays Hextech Ray targeting guard
expect:
  Ana: {points: 1}
