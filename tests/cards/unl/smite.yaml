title: Its victim is banished without a Deathknell
players:
  Ana: {}
  Bo:
    at: {left: [Honest Broker]}
steps:
  - Ana plays Smite targeting Honest Broker
expect:
  Honest Broker: {at: banishment}
  Bo: {controls: {Gold: 0}}
---
title: A survivor killed later that turn is banished too
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Smite targeting Playful Phantom
  - resolve
  - check: {Playful Phantom: {damage: 3}}
  - Ana plays Vengeance targeting Playful Phantom
expect:
  Playful Phantom: {at: banishment}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Smite]
  Bo: {}
expect:
  Smite: {has: [Action]}
---
title: A target that went home is neither hurt nor marked for banishment
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Smite targeting guard
  - Bo responds with Flash targeting guard
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: trash}
---
title: A banished victim did not die for Towering Pairofant
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Smite targeting guard
  - Ana plays Towering Pairofant
expect:
  guard: {at: banishment}
  Towering Pairofant: {exhausted: true}
