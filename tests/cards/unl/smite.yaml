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
