title: It feeds on a unit in the trash as it attacks
players:
  Ana:
    base: [Shadow Clone]
    trash: [Shipyard Skulker, Cleave]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Shadow Clone to left
  - resolve
  - check:
      Shadow Clone: {might: 4, has: [Assault 4]}
choices:
  - Ana accepts Shadow Clone
expect:
  Shipyard Skulker: {at: banishment}
  Cleave: {at: trash}
  guard: {at: trash}
  Shadow Clone: {at: left, might: 0}
---
title: With no unit to banish it stays at 0
players:
  Ana:
    base: [Shadow Clone]
    trash: [Cleave]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Shadow Clone to left
expect:
  guard: {at: left}
  Shadow Clone: {at: gone}
  Cleave: {at: trash}
---
title: Ana may keep her trash as it is
players:
  Ana: {base: [Shadow Clone], trash: [Shipyard Skulker]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Shadow Clone to left
choices:
  - Ana declines Shadow Clone
expect:
  Shipyard Skulker: {at: trash}
  guard: {at: left}
