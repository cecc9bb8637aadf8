title: Playing it can draw, and moving it can hit the enemies there
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}], right: [{might: 4, id: brute}, {might: 2, id: lookout}]}
steps:
  - Ana plays The Ball to left
  - Ana plays Command Attack targeting The Ball to right with mode 1
choices:
  - Ana picks mode 1 for The Ball
  - Ana picks mode 2 for The Ball
expect:
  Ana: {drew: 1}
  brute: {damage: 2}
  lookout: {at: trash}
  guard: {damage: 0}
  reserve: {damage: 0}
  The Ball: {at: right, has: [Deploy, Ganking]}
---
title: Friends there are not hit
players:
  Ana:
    at: {left: [{might: 3, id: holder}]}
  Bo: {}
steps:
  - Ana plays The Ball to left
choices:
  - Ana picks mode 2 for The Ball
expect:
  holder: {damage: 0}
  Ana: {drew: 0}
---
title: As a unit its own Standard Move sets it off
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    at: {left: [The Ball]}
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - settle
  - Ana moves The Ball to right
choices:
  - Ana targets The Ball with Lady of Clockwork
  - Ana picks mode 1 for The Ball
expect:
  Ana: {drew: 2, points: 2}
  guard: {at: trash}
---
title: The Ball dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [The Ball]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  The Ball: {at: trash}
  Bo: {points: 1}
