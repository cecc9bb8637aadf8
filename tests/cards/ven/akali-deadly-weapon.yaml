title: Arriving deals one to a unit there
players:
  Ana:
    base: [Akali Deadly Weapon]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Akali Deadly Weapon to left
  - resolve
  - stop
choices:
  - Ana targets guard with Akali Deadly Weapon
expect:
  guard: {damage: 1}
  Akali Deadly Weapon: {might: 3}
---
title: Empowered, she deals two where she left and cannot reach elsewhere
players:
  Ana:
    at: {left: [Akali Deadly Weapon, {might: 5, id: ally}]}
  Bo:
    at: {right: [{might: 5, id: far}]}
steps:
  - Ana empowers Akali Deadly Weapon
  - Ana moves Akali Deadly Weapon to base
choices:
  - Ana accepts Akali Deadly Weapon
expect:
  ally: {damage: 2}
  far: {damage: 0}
  Akali Deadly Weapon: {might: 4}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Empowered in response, she deals two
players:
  Ana: {base: [Akali Deadly Weapon]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Akali Deadly Weapon to left
  - Ana responds with Sanction with mode 1 targeting Akali Deadly Weapon
  - resolve chain
  - stop
choices:
  - Ana targets guard with Akali Deadly Weapon
expect:
  guard: {damage: 2}
