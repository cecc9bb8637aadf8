title: Her Sprite goes to the base even when she is played elsewhere
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Sprite Queen to left
expect:
  Sprite: {at: base, exhausted: false, might: 3, has: [Temporary]}
---
title: A Sprite comes on Ana's turn and not on Bo's
players:
  Ana:
    base: [Sprite Queen]
  Bo: {}
steps:
  - Ana ends the turn
  - settle
  - check:
      Ana: {controls: {Sprite: 0}}
  - Bo ends the turn
expect:
  Ana: {controls: {Sprite: 1}}
  Sprite: {exhausted: false}
---
title: Her new Sprite outlives the old one
phase: start
players:
  Ana:
    base: [Sprite Queen, Sprite]
  Bo: {}
steps:
  - settle
expect:
  Ana: {controls: {Sprite: 1}}
