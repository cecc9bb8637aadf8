title: Holding over a facedown card is worth an extra point
phase: start
players:
  Ana:
    at: {left: [Evelynn In Control]}
    hidden: {left: Block}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 2}
  Evelynn In Control: {has: [Disarm]}
---
title: A facedown card elsewhere is not
phase: start
players:
  Ana:
    at: {left: [Evelynn In Control], right: [{might: 2, id: holder}]}
    hidden: {right: Block}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 2}
---
title: Evelynn In Control takes 1 Might from a defender by attacking
players:
  Ana: {base: [Evelynn In Control]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Evelynn In Control to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
