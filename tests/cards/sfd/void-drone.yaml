title: From hand it costs the full 3
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Void Drone
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
title: Played out of the deck by an effect, it costs 1
players:
  Ana:
    legend: Void Burrower
    base: [{might: 2, id: scout}]
    deck: [Void Drone, Cleave]
  Bo: {}
steps:
  - Ana moves scout to left
sometimes:
  - {Void Drone: {at: base}, Ana: {paid: {energy: 1, power: 0}}}
never:
  - {Ana: {paid: {energy: 3, power: 0}}}
