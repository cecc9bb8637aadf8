title: It dies in place of its controller's unit, and not for an enemy
players:
  Ana: {at: {left: [{might: 2, id: ally}]}}
  Bo: {base: [Zhonya's Hourglass], at: {right: [{might: 3, id: guard}]}}
steps:
  - Ana plays Incinerate targeting ally
  - Ana plays Hextech Ray targeting guard
expect:
  ally: {at: trash}
  guard: {at: base, exhausted: true, damage: 0}
  Zhonya's Hourglass: {at: trash, has: [Hidden]}
---
title: Only one of two is spent on a death
players:
  Ana: {}
  Bo: {base: [{card: Zhonyas Hourglass, count: 2}, {might: 3, id: guard}]}
steps:
  - Ana plays Vengeance targeting guard
expect:
  Bo: {controls: {Zhonyas Hourglass: 1}}
  guard: {at: base}
---
title: From facedown it saves a unit anywhere
players:
  Ana: {}
  Bo: {base: [{might: 3, id: guard}], at: {left: [{might: 1, id: archer}]}, hidden: {left: Zhonyas Hourglass}}
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Zhonyas Hourglass from hidden
expect:
  guard: {at: base, exhausted: true}
  Zhonyas Hourglass: {at: trash}
---
title: It saves a teammate's unit
mode: 2v2
players:
  Ana: {}
  Bo: {base: [{might: 3, id: guard}]}
  Cy: {}
  Di: {base: [Zhonyas Hourglass]}
steps:
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: base}
  Zhonyas Hourglass: {at: trash}
