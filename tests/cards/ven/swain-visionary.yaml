title: A unit, a gear and a spell make the conquest worth two
players:
  Ana:
    base: [Swain Visionary]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Seal of Rage
  - Ana plays Cleave targeting Swain Visionary
  - Ana moves Swain Visionary to left
expect:
  Ana: {points: 2}
  Swain Visionary: {has: [Vision]}
---
title: A token does not count as the unit
players:
  Ana:
    base: [Swain Visionary]
  Bo: {}
steps:
  - Ana plays Sprite Call
  - Ana plays Seal of Rage
  - Ana moves Swain Visionary to left
expect:
  Ana: {points: 1}
---
title: A countered spell still counts
players:
  Ana: {base: [Swain Visionary]}
  Bo: {}
steps:
  - Ana plays Patched Porobot
  - Ana plays Dredge Up
  - Bo responds with Wind Wall targeting Dredge Up
  - Ana moves Swain Visionary to left
expect:
  Ana: {points: 2}
---
title: Playing Swain Visionary lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Swain Visionary
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
