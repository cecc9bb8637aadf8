title: An enemy can be bounced from a crowd of four and not of three
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {card: Recruit, count: 3}], right: [{might: 2, id: lookout}, {card: Sand Soldier, count: 2}]}
steps:
  - Ana plays Bedeviling Stranger
expect:
  lookout: {at: right}
  Bo: {controls: {Sand Soldier: 2}}
  Bedeviling Stranger: {has: [Hidden]}
sometimes:
  - guard: {at: hand}
---
title: It counts itself, and a response can thin the crowd
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Bedeviling Stranger}
  Bo:
    base: [{might: 5, id: raider}, {might: 2, id: scout}]
steps:
  - Bo moves raider and scout to left
  - Ana plays Bedeviling Stranger from hidden
  - Bo responds with Flash targeting scout
  - resolve chain
  - stop
choices:
  - Ana targets left, raider with Bedeviling Stranger
expect:
  raider: {at: left}
---
title: From facedown it makes the fourth unit itself
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Bedeviling Stranger}
  Bo:
    base: [{might: 5, id: raider}, {might: 2, id: scout}]
steps:
  - Bo moves raider and scout to left
  - Ana plays Bedeviling Stranger from hidden
choices:
  - Ana targets left, raider with Bedeviling Stranger
  - Ana accepts Bedeviling Stranger
expect:
  raider: {at: hand}
---
title: The battlefield and the unit may be given on separate lines
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {card: Recruit, count: 3}]}
steps:
  - Ana plays Bedeviling Stranger
choices:
  - Ana targets left with Bedeviling Stranger
  - Ana picks guard for Bedeviling Stranger
expect:
  guard: {at: hand}
---
title: Naming the unit alone settles the battlefield
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {card: Recruit, count: 3}], right: [{might: 1, id: other}]}
steps:
  - Ana plays Bedeviling Stranger
choices:
  - Ana targets guard with Bedeviling Stranger
expect:
  guard: {at: hand}
---
title: The return can be declined on resolution
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {card: Recruit, count: 3}]}
steps:
  - Ana plays Bedeviling Stranger
choices:
  - Ana targets left, guard with Bedeviling Stranger
  - Ana declines Bedeviling Stranger
expect:
  guard: {at: left}
