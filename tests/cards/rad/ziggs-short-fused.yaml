title: His Bomb hits for 3 while spells are unchanged
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Ziggs Short-Fused
  - Ana plays Detonate targeting Bomb
  - settle
  - check:
      giant: {damage: 3}
  - Ana plays Incinerate targeting giant
choices:
  - Ana picks left for Ziggs Short-Fused
expect:
  giant: {damage: 5}
---
title: Enemy gear gets no bonus
players:
  Ana:
    base: [Iron Ballista]
  Bo:
    at: {left: [Ziggs Short-Fused]}
steps:
  - Ana activates Iron Ballista targeting Ziggs Short-Fused
expect:
  Ziggs Short-Fused: {damage: 2}
