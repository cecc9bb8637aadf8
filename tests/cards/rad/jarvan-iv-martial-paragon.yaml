title: Gear deployed during the showdown earns a rune on conquest
players:
  Ana:
    runes: {Chaos: 2}
    base: [Jarvan IV Martial Paragon]
  Bo: {}
steps:
  - Ana moves Jarvan IV Martial Paragon to left
  - illegal: Ana plays Orb of Regret
  - Ana plays Bushwhack Trap to left
expect:
  Bushwhack Trap: {at: left}
  Ana: {channeled: 1, runes: 3, ready_runes: 1}
---
title: Enemy gear here and friendly gear elsewhere earn none
players:
  Ana:
    base: [Jarvan IV Martial Paragon]
    at: {right: [Bushwhack Trap]}
  Bo:
    at: {left: [Banner of Conquest]}
steps:
  - Ana moves Jarvan IV Martial Paragon to left
expect:
  Ana: {channeled: 0, points: 1}
  Banner of Conquest: {lacks: [Action]}
---
title: From base he lets gear be deployed on the opponent's turn
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    base: [Jarvan IV Martial Paragon]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Hunting Blind to left
choices:
  - Bo declines Hunting Blind
expect:
  raider: {at: trash}
  guard: {at: left}
