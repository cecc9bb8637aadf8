title: Two Sprites expiring cost Bo one unit
phase: start
players:
  Ana:
    base: [Shard of Undoing, Sprite, Sprite]
  Bo:
    base: [{card: Recruit, count: 3}]
steps:
  - settle
expect:
  Bo: {controls: {Recruit: 2}}
  Ana: {controls: {Sprite: 0}}
---
title: A death in the Main Phase costs Bo nothing
players:
  Ana:
    base: [Shard of Undoing, {might: 1, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Vengeance targeting ally
expect:
  foe: {at: base}
---
title: A teammate's unit is safe, and each opponent loses one
mode: 2v2
phase: start
players:
  Ana:
    base: [Shard of Undoing, Sprite]
  Bo:
    base: [{might: 2, id: foe}]
  Cy: {base: [{might: 2, id: mate}]}
  Di: {base: [{might: 2, id: other}]}
steps:
  - settle
expect:
  foe: {at: trash}
  other: {at: trash}
  mate: {at: base}
