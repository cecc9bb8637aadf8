title: Grows on advancing and is untouchable in an unopposed showdown
players:
  Ana:
    base: [Akali Silent]
  Bo:
    hand: [Hextech Ray]
steps:
  - Ana moves Akali Silent to left
  - resolve
  - check:
      Akali Silent: {might: 6}
  - illegal: Bo plays Hextech Ray targeting Akali Silent
  - Ana ends the turn
expect:
  Akali Silent: {might: 4, at: left}
---
title: In combat she can be aimed at
attacker: Ana
players:
  Ana:
    at: {left: [Akali Silent]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Bo plays Hextech Ray targeting Akali Silent
  - resolve
  - stop
expect:
  Akali Silent: {damage: 3}
