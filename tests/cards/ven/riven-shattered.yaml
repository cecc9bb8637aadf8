title: Two Equipment deal four to a defender
players:
  Ana:
    base: [{card: Riven Shattered, equipment: [Long Sword, Doran's Blade]}]
  Bo:
    base: [{might: 9, id: far}]
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Riven Shattered to left
  - resolve
  - stop
expect:
  guard: {damage: 4}
  far: {damage: 0}
  Riven Shattered: {has: [Weaponmaster]}
---
title: Unarmed she deals nothing
players:
  Ana:
    base: [Riven Shattered, Long Sword]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Riven Shattered to left
  - resolve chain
  - stop
expect:
  guard: {damage: 0}
---
title: Her damage is one hit, so Bonus Damage is added once
players:
  Ana: {base: [{card: Riven Shattered, equipment: [Rabadon's Deathcrown, Cull]}]}
  Bo: {at: {left: [{might: 12, id: guard}]}}
steps:
  - Ana moves Riven Shattered to left
  - resolve chain
  - stop
expect:
  guard: {damage: 7}
---
title: Riven Shattered takes up an Equipment as she is played, for one Power less
players:
  Ana: {base: [B.F. Sword]}
  Bo: {}
steps:
  - Ana plays Riven Shattered
choices:
  - Ana targets B.F. Sword with Riven Shattered
expect:
  B.F. Sword: {attached_to: Riven Shattered}
  Riven Shattered: {might: 6}
