title: Bo draws when Ana moves to the other battlefield, not to her base or to his
players:
  Ana: {base: [{might: 2, id: scout}, {might: 2, id: raider}]}
  Bo: {at: {left: [Volibear Imposing]}}
steps:
  - Ana moves scout to right
  - settle
  - check:
      Bo: {drew: 1}
  - Ana plays Flash targeting scout
  - Ana moves raider to left
expect:
  Bo: {drew: 1}
  Volibear Imposing: {has: [Shield 3, Tank]}
---
title: His own side's moves draw nothing
players:
  Ana: {base: [{might: 2, id: scout}], at: {left: [Volibear Imposing]}}
  Bo: {}
steps:
  - Ana moves scout to right
expect:
  Ana: {drew: 0}
