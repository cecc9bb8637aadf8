title: Bo's unit returns to the same battlefield fresh, exhausted and free
players:
  Ana: {}
  Bo:
    at: {left: [{card: Playful Phantom, buffed: true, damage: 2}]}
steps:
  - Ana plays Temporal Breach targeting Playful Phantom
expect:
  Playful Phantom: {at: left, buffed: false, damage: 0, exhausted: true, controller: Bo}
  Bo: {paid: {energy: 0, power: 0}}
  Temporal Breach: {has: [Hidden]}
---
title: A token never comes back
players:
  Ana: {}
  Bo:
    base: [Recruit]
steps:
  - Ana plays Temporal Breach targeting Recruit
expect:
  Bo: {controls: {Recruit: 0}}
