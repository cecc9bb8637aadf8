title: An accelerated enemy is stunned and cannot walk
turn: Bo
players:
  Ana:
    at: {left: [Vex Apathetic]}
  Bo: {}
steps:
  - Bo plays Legion Rearguard with Accelerate
  - settle
  - illegal: Bo moves Legion Rearguard to right
expect:
  Legion Rearguard: {at: base, stunned: true, exhausted: false}
  Vex Apathetic: {has: [Deflect]}
---
title: From the base she does nothing
turn: Bo
players:
  Ana:
    base: [Vex Apathetic]
  Bo: {}
steps:
  - Bo plays Legion Rearguard with Accelerate
  - Bo moves Legion Rearguard to right
expect:
  Legion Rearguard: {at: right, stunned: false}
---
title: Her own side's units are left alone
players:
  Ana:
    at: {left: [Vex Apathetic]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {stunned: false}
---
title: Its player cannot move it with a spell either
players:
  Ana: {}
  Bo:
    at: {left: [Vex Apathetic]}
    hand: [Flash]
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Ride the Wind targeting Shipyard Skulker to right
expect:
  Shipyard Skulker: {at: base, exhausted: false, stunned: true}
