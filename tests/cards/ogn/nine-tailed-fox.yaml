title: Each attacker loses 1, but not its last
players:
  Ana: {base: [{might: 3, id: raider}, {might: 1, id: scout}]}
  Bo: {legend: Nine-Tailed Fox, at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves raider and scout to left
  - resolve chain
  - stop
expect:
  raider: {might: 2}
  scout: {might: 1}
  guard: {might: 5}
---
title: The loss ends with the turn
players:
  Ana: {base: [{might: 5, id: raider}]}
  Bo: {legend: Nine-Tailed Fox, at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - settle
  - check:
      raider: {might: 4}
  - Ana ends the turn
expect:
  raider: {might: 5}
---
title: It does nothing where Ana only contests
turn: Bo
players:
  Ana: {legend: Nine-Tailed Fox, base: [{might: 1, id: scout}]}
  Bo: {base: [{might: 3, id: raider}]}
steps:
  - Bo moves raider to left
  - Ana plays Ride the Wind targeting scout to left
expect:
  raider: {might: 3}
