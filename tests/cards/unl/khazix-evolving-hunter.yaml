title: Three XP deals his Might to a defender
players:
  Ana:
    xp: 3
    base: [Kha'Zix Evolving Hunter]
  Bo:
    base: [{might: 7, id: far}]
    at: {left: [{might: 7, id: guard}]}
steps:
  - Ana moves Kha'Zix Evolving Hunter to left
  - resolve
  - stop
choices:
  - Ana accepts Kha'Zix Evolving Hunter
expect:
  guard: {damage: 5}
  far: {damage: 0}
  Ana: {xp: 0}
  Kha'Zix Evolving Hunter: {has: [Hunt]}
---
title: Two XP is not enough
players:
  Ana:
    xp: 2
    base: [Kha'Zix Evolving Hunter]
  Bo:
    at: {left: [{might: 7, id: guard}]}
steps:
  - Ana moves Kha'Zix Evolving Hunter to left
  - resolve chain
  - stop
expect:
  guard: {damage: 0}
  Ana: {xp: 2}
---
title: Sent home in response, he has spent the XP for nothing
players:
  Ana:
    xp: 3
    base: [Kha'Zix Evolving Hunter]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Kha'Zix Evolving Hunter to left
  - Ana responds with Flash targeting Kha'Zix Evolving Hunter
choices:
  - Ana accepts Kha'Zix Evolving Hunter
expect:
  guard: {at: left}
  Ana: {xp: 0}
---
title: Kha'Zix Evolving Hunter gains 1 XP by conquering
players:
  Ana: {base: [Kha'Zix Evolving Hunter]}
  Bo: {}
steps:
  - Ana moves Kha'Zix Evolving Hunter to left
expect:
  Ana: {xp: 1, points: 1}
