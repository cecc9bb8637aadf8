title: Both players channel one while it is at a battlefield
players:
  Ana:
    runes: {Calm: 2}
    at: {left: [Sandstone Chimera]}
  Bo:
    runes: {Fury: 2}
steps:
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {channeled: 1}
  Bo: {channeled: 1}
---
title: From the base it slows nobody
players:
  Ana:
    base: [Sandstone Chimera]
  Bo:
    runes: {Fury: 2}
steps:
  - Ana ends the turn
expect:
  Bo: {channeled: 2}
