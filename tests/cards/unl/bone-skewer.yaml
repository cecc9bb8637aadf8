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
---
title: From facedown the unit comes to that battlefield, and its play effect happens
players:
  Ana:
    at: {left: [{might: 5, id: holder}]}
    hidden: {left: Bone Skewer}
  Bo:
    hand: [Demacian Diplomat]
steps:
  - illegal: Ana plays Bone Skewer from hidden targeting right
  - Ana plays Bone Skewer from hidden targeting left
choices:
  - Ana picks Demacian Diplomat for Bone Skewer
expect:
  Demacian Diplomat: {at: trash}
  Bo: {xp: 1, paid: {energy: 0, power: 0}}
---
title: Sent to an open battlefield, the unit conquers it for its owner
players:
  Ana: {}
  Bo:
    hand: [Shipyard Skulker]
steps:
  - Ana plays Bone Skewer targeting left, Bo
choices:
  - Ana picks Shipyard Skulker for Bone Skewer
expect:
  Shipyard Skulker: {at: left, stunned: true}
  Bo: {points: 1}
