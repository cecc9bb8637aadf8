title: It stops a spell at both limits
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Primal Strength targeting ally
  - Bo responds with Defy targeting Primal Strength
expect:
  ally: {might: 2}
  Primal Strength: {at: trash}
  Defy: {has: [Reaction]}
---
title: Five Energy or two Power is beyond it
players:
  Ana: {}
  Bo: {at: {left: [{might: 9, id: giant}]}, hand: [Defy]}
steps:
  - Ana plays Falling Comet targeting giant
  - illegal: Bo responds with Defy targeting Falling Comet
  - Ana plays Rebuke targeting giant
  - illegal: Bo responds with Defy targeting Rebuke
expect:
  giant: {at: hand}
