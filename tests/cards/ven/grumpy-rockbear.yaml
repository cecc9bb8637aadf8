title: Six runes just pay for Empower
players:
  Ana:
    base: [Grumpy Rockbear]
    runes: {Mind: 6}
  Bo: {}
steps:
  - check:
      Grumpy Rockbear: {lacks: [Deflect, Shield]}
  - Ana empowers Grumpy Rockbear
expect:
  Grumpy Rockbear: {has: [Deflect, Shield 3]}
  Ana: {paid: {energy: 6, power: 0}}
---
title: Five do not
players:
  Ana:
    base: [Grumpy Rockbear]
    runes: {Mind: 5}
  Bo: {}
steps:
  - illegal: Ana empowers Grumpy Rockbear
expect:
  Grumpy Rockbear: {empowered: false}
