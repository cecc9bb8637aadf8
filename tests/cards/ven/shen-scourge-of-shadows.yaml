title: Holding with one companion draws an extra card
phase: start
players:
  Ana:
    base: [{might: 1, id: far}]
    at: {left: [Shen Scourge of Shadows, {might: 1, id: ally}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 2}
---
title: Two companions are too many
phase: start
players:
  Ana:
    at: {left: [Shen Scourge of Shadows, {might: 1, id: ally}, {might: 1, id: pal}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 1}
---
title: None is too few
phase: start
players:
  Ana:
    at: {left: [Shen Scourge of Shadows]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 1}
