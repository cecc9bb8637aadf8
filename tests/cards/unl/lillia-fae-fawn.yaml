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
---
title: The Sprite keeps the battlefield that she left alone
players:
  Ana:
    at: {left: [Lillia Fae Fawn]}
  Bo: {}
steps:
  - Ana moves Lillia Fae Fawn to base
  - Bo responds with Stupefy targeting Lillia Fae Fawn
expect:
  left: {controller: Ana}
  Sprite: {at: left, exhausted: true}
  Ana: {points: 0}
---
title: Lillia Fae Fawn enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lillia Fae Fawn with Accelerate
expect:
  Lillia Fae Fawn: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
