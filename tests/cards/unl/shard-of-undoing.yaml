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
