title: Bo's unit is pulled from hand for free and meets Ana's stunned
players:
  Ana:
    at: {left: [{might: 4, id: guard}]}
  Bo:
    hand: [Shipyard Skulker, Cleave]
steps:
  - Ana plays Bone Skewer targeting left
  - resolve chain
  - check:
      Shipyard Skulker: {at: left, stunned: true, controller: Bo}
choices:
  - Ana picks Shipyard Skulker for Bone Skewer
expect:
  Shipyard Skulker: {at: trash}
  guard: {at: left}
  Bo: {paid: {energy: 0, power: 0}, hand: 1}
  Bone Skewer: {has: [Hidden]}
---
title: A hand without units is only revealed
players:
  Ana: {}
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Bone Skewer targeting left
expect:
  Bo: {hand: 1, revealed: [Cleave]}
