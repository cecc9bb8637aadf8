title: The defender's chosen unit has Shield 2 until the combat ends
battlefields: {left: Fortified Position}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - resolve chain
  - check:
      guard: {might: 5, has: [Shield 2]}
choices:
  - Bo targets guard with Fortified Position
expect:
  raider: {at: trash}
  guard: {at: left, lacks: [Shield]}
---
title: Defending elsewhere gives nothing
battlefields: {left: Fortified Position}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo:
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to right
expect:
  guard: {at: trash}
---
title: It does nothing at a battlefield that nobody controls
battlefields: {left: Fortified Position}
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {base: [{might: 2, id: guard}]}
steps:
  - Ana moves scout to left
  - Bo plays Ride the Wind targeting guard to left
  - resolve chain
  - stop
expect:
  guard: {role: defender, might: 2}
