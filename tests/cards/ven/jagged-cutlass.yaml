title: Bo's Charm cannot shift the wearer but Ana's Flash can
players:
  Ana:
    base: [Jagged Cutlass]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana equips Jagged Cutlass to ally
  - Ana ends the turn
  - Bo plays Charm targeting ally to base
  - settle
  - check:
      ally: {at: left, might: 4}
      Ana: {paid: {energy: 0, power: 1}}
  - Bo ends the turn
  - Ana plays Flash targeting ally
expect:
  ally: {at: base}
---
title: An enemy can still recall the wearer
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: pirate, equipment: [Jagged Cutlass]}]}}
steps:
  - Ana plays Possession targeting pirate
expect:
  pirate: {at: Ana's base}
