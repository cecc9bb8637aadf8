title: It can follow an ally out of the base, even exhausted
players:
  Ana:
    base: [{card: Stealthy Pursuer, exhausted: true}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Stealthy Pursuer
expect:
  Stealthy Pursuer: {at: left}
  scout: {at: left}
---
title: It may stay behind
players:
  Ana: {base: [Stealthy Pursuer, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana declines Stealthy Pursuer
expect:
  Stealthy Pursuer: {at: base}
---
title: An ally leaving from somewhere else doesn't take it along
players:
  Ana: {base: [{might: 2, id: scout}], at: {right: [Stealthy Pursuer]}}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Stealthy Pursuer: {at: right}
