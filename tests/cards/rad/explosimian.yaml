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
---
title: All three go off when the opponent holds there
phase: start
players:
  Ana:
    at: {left: [Explosimian]}
  Bo:
    at: {right: [{might: 9, id: giant}]}
steps:
  - settle
  - Ana ends the turn
  - settle
choices:
  - Ana picks right for Explosimian
expect:
  giant: {damage: 6}
  Ana: {controls: {Bomb: 0}}
