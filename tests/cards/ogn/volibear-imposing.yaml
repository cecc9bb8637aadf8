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
---
title: A group's move draws one card
players:
  Ana: {base: [{might: 1, id: scout}, {might: 1, id: archer}]}
  Bo: {at: {left: [Volibear Imposing]}}
steps:
  - Ana moves scout and archer to right
expect:
  Bo: {drew: 1}
---
title: Ana's Charm on Bo's own unit draws nothing
players:
  Ana: {}
  Bo: {at: {left: [Volibear Imposing]}, base: [{might: 1, id: guard}]}
steps:
  - Ana plays Charm targeting guard to right
expect:
  Bo: {drew: 0}
