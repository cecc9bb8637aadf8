title: Holding puts three Bombs at one battlefield
phase: start
players:
  Ana:
    at: {left: [Explosimian]}
  Bo: {}
steps:
  - settle
choices:
  - Ana picks right for Explosimian
expect:
  Ana: {controls: {Bomb: 3}}
  Bomb: {at: right}
---
title: Conquering makes none
players:
  Ana:
    base: [Explosimian]
  Bo: {}
steps:
  - Ana moves Explosimian to left
expect:
  Ana: {controls: {Bomb: 0}}
