title: One unit on each side of the same battlefield is stunned
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: reserve}]
    hand: [Facebreaker]
  Bo:
    at: {left: [{might: 5, id: guard}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Facebreaker targeting raider and lookout
  - illegal: Ana plays Facebreaker targeting reserve and guard
  - Ana plays Facebreaker targeting raider and guard
expect:
  raider: {at: base, stunned: true}
  guard: {at: left, stunned: true}
  lookout: {stunned: false}
  Facebreaker: {has: [Hidden, Action]}
---
title: A friendly unit that has gone to base is not stunned
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Facebreaker targeting scout, guard
  - Ana responds with Flash targeting scout
  - resolve chain
  - stop
expect:
  scout: {stunned: false}
---
title: It can't take two units of one side, or units apart
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 2, id: archer}]}}
  Bo: {at: {left: [{might: 2, id: guard}], right: [{might: 2, id: brute}]}}
steps:
  - illegal: Ana plays Facebreaker targeting scout, archer
  - illegal: Ana plays Facebreaker targeting scout, brute
  - stop
expect:
  scout: {stunned: false}
---
title: If Ana's unit is bounced, the enemy is still stunned
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Facebreaker targeting scout, guard
  - Bo responds with Gust targeting scout
  - resolve chain
  - stop
expect:
  guard: {stunned: true}
---
title: It can't be played with only one side there
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - illegal: Ana plays Facebreaker
  - illegal: Ana plays Facebreaker targeting scout
expect:
  scout: {stunned: false}
---
title: From facedown, with the targets left open
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {at: {left: [{might: 2, id: guard}]}, hidden: {left: Facebreaker}, base: [{card: Eclipse Herald, exhausted: true}]}
steps:
  - Bo plays Facebreaker from hidden
expect:
  scout: {at: base, stunned: true}
  guard: {at: left, stunned: true}
  Eclipse Herald: {might: 8}
