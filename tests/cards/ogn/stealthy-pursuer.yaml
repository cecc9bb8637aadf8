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
---
title: It joins the attack before the combat begins
players:
  Ana: {base: [Stealthy Pursuer, {might: 2, id: scout}]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Stealthy Pursuer
expect:
  guard: {at: trash}
---
title: It can follow an ally that Bo moves across
turn: Bo
players:
  Ana: {at: {left: [Stealthy Pursuer, {might: 2, id: scout}]}}
  Bo: {}
steps:
  - Bo plays Charm targeting scout to right
choices:
  - Ana accepts Stealthy Pursuer
expect:
  Stealthy Pursuer: {at: right}
---
title: Arriving in a swap as an ally leaves, it was not at that ally's location
players:
  Ana: {at: {left: [Stealthy Pursuer]}}
  Bo: {}
steps:
  - Ana plays Tideturner
choices:
  - Ana targets Stealthy Pursuer with Tideturner
expect:
  Stealthy Pursuer: {at: base}
  Tideturner: {at: left}
---
title: It follows an ally home without exhausting
players:
  Ana: {at: {right: [Stealthy Pursuer, {might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana moves scout to base
choices:
  - Ana accepts Stealthy Pursuer
expect:
  Stealthy Pursuer: {at: base, exhausted: false}
