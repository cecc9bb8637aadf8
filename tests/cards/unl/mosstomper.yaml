title: Its own conquest lifts it to level three
players:
  Ana:
    xp: 1
    base: [Mosstomper]
  Bo: {}
steps:
  - check: {Mosstomper: {might: 3, lacks: [Deflect]}}
  - Ana moves Mosstomper to left
expect:
  Ana: {xp: 3}
  Mosstomper: {might: 4, has: [Deflect]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Mosstomper]
  Bo: {}
expect:
  Mosstomper: {has: [Hunt 2]}
