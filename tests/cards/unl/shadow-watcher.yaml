title: Ready after a Sprite expires at the start of the turn
phase: start
players:
  Ana:
    base: [Sprite]
  Bo: {}
steps:
  - settle
  - Ana plays Shadow Watcher
expect:
  Shadow Watcher: {exhausted: false}
---
title: A death in the Main Phase does not count
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting ally
  - Ana plays Shadow Watcher
expect:
  Shadow Watcher: {exhausted: true}
