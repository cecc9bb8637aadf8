title: Hold effects here double, its own included, so two Power pays for two Seals
phase: start
battlefields: {left: Grove of the God-Willow}
players:
  Ana:
    runes: {Mind: 12}
    at: {left: [Blue Sentinel]}
    hand: [Seal of Rage, Seal of Focus, Seal of Unity]
  Bo: {}
steps:
  - settle
  - check:
      Ana: {drew: 3, points: 1}
  - Ana plays Seal of Rage
  - Ana plays Seal of Focus
  - illegal: Ana plays Seal of Unity
expect:
  Ana: {paid: {energy: 0, power: 2}, runes: 12}
  Blue Sentinel: {has: [Shield 2]}
---
title: Hold effects at another battlefield happen once
phase: start
battlefields: {right: Grove of the God-Willow}
players:
  Ana:
    at: {left: [Blue Sentinel], right: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 2, points: 2}
---
title: The point for holding is not doubled, but a point from a hold effect is
phase: start
players:
  Ana:
    at: {left: [Blue Sentinel, Ahri Alluring]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 3}
