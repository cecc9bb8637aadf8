title: The Sprite appears at the battlefield she left
players:
  Ana:
    at: {left: [Lillia Fae Fawn]}
  Bo: {}
steps:
  - Ana moves Lillia Fae Fawn to base
expect:
  Sprite: {at: left, exhausted: true, might: 3, has: [Temporary]}
  left: {controller: Ana}
  Lillia Fae Fawn: {has: [Accelerate]}
---
title: Leaving the base puts the Sprite in the base
players:
  Ana:
    base: [Lillia Fae Fawn]
  Bo: {}
steps:
  - Ana moves Lillia Fae Fawn to left
expect:
  Sprite: {at: base}
  Ana: {controls: {Sprite: 1}}
