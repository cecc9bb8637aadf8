title: Repeated, it stacks to Assault 4 for the turn
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Blood Rush targeting ally and ally with Repeat
  - resolve chain
  - check:
      ally: {might: 2, has: [Assault 4]}
  - Ana ends the turn
expect:
  ally: {lacks: [Assault]}
  Ana: {paid: {energy: 2, power: 0}}
  Blood Rush: {has: [Action]}
---
title: Played once, it gives Assault 2
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Blood Rush targeting ally
expect:
  ally: {has: [Assault 2]}
  Ana: {paid: {energy: 1, power: 0}}
