title: It dies before its controller can hold with it
phase: start
players:
  Ana:
    at: {left: [Sprite]}
  Bo: {}
steps:
  - check:
      Sprite: {might: 3, tags: [Fae], has: [Temporary]}
  - settle
expect:
  Sprite: {at: gone}
  Ana: {points: 0}
---
title: The Hourglass saves it, but too far away to hold
phase: start
players:
  Ana: {base: [Zhonyas Hourglass], at: {left: [Sprite]}}
  Bo: {}
steps:
  - settle
expect:
  Sprite: {at: base}
  Ana: {points: 0}
