title: Empowered, his conquest is worth two points
players:
  Ana:
    base: [Nasus Ascended]
  Bo: {}
steps:
  - Ana empowers Nasus Ascended
  - Ana moves Nasus Ascended to left
expect:
  Ana: {points: 2, paid: {energy: 8, power: 0}}
  Nasus Ascended: {has: [Deflect 2]}
---
title: Otherwise it is worth one
players:
  Ana:
    base: [Nasus Ascended]
  Bo: {}
steps:
  - Ana moves Nasus Ascended to left
expect:
  Ana: {points: 1}
