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
---
title: The Ball hits every enemy for one more
players:
  Ana:
    base: [Ziggs Short-Fused]
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 5, id: other}]}
steps:
  - Ana plays The Ball to left
choices:
  - Ana picks mode 2 for The Ball
expect:
  guard: {damage: 3}
  other: {damage: 3}
---
title: Equipment's effect text counts as the gear's ability
players:
  Ana:
    base: [Ziggs Short-Fused, {might: 5, id: ally, equipment: [Blighted Battleaxe]}]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  ally: {at: trash}
