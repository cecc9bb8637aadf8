title: Both sides are stronger there, and nobody elsewhere
battlefields: {left: Trifarian War Camp}
players:
  Ana: {base: [{might: 2, id: raider}, {might: 2, id: reserve}]}
  Bo:
    at: {left: [{might: 3, id: guard}], right: [{might: 3, id: lookout}]}
steps:
  - Ana moves raider to left
  - stop
expect:
  raider: {might: 3}
  guard: {might: 4}
  reserve: {might: 2}
  lookout: {might: 3}
---
title: A wounded unit dies on leaving
battlefields: {left: Trifarian War Camp}
players:
  Ana: {at: {left: [{might: 2, id: scout, damage: 2}]}}
  Bo: {}
steps:
  - Ana moves scout to base
expect:
  scout: {at: trash}
