title: At one battlefield friends grow and enemies shrink, not below 1
players:
  Ana: {base: [{might: 3, id: raider}, {might: 3, id: reserve}]}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 1, id: archer}], right: [{might: 3, id: lookout}]}
steps:
  - Ana moves raider to left
  - Ana plays Siphon Power targeting left
  - resolve chain
  - stop
expect:
  raider: {might: 4}
  guard: {might: 2}
  archer: {might: 1}
  reserve: {might: 3}
  lookout: {might: 3}
  Siphon Power: {has: [Reaction]}
---
title: Both changes end with the turn
players:
  Ana: {at: {left: [{might: 3, id: ally}]}}
  Bo: {at: {right: [{might: 3, id: guard}]}}
steps:
  - Ana plays Siphon Power targeting left
  - Ana plays Siphon Power targeting right
  - resolve chain
  - check:
      ally: {might: 4}
      guard: {might: 2}
  - Ana ends the turn
expect:
  ally: {might: 3}
  guard: {might: 3}
