title: From a battlefield it keeps Ana's units in her base and exhausted
players:
  Ana:
    at: {left: [{might: 2, id: holder, exhausted: true}]}
    hand: [Shipyard Skulker, Wallop]
  Bo: {at: {right: [Mageseeker Warden]}}
steps:
  - illegal: Ana plays Shipyard Skulker to left
  - Ana plays Shipyard Skulker
  - Ana plays Wallop targeting holder
expect:
  Shipyard Skulker: {at: base}
  holder: {exhausted: true}
---
title: From its base it stops neither
players:
  Ana: {at: {left: [{might: 2, id: holder, exhausted: true}]}}
  Bo: {base: [Mageseeker Warden]}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Wallop targeting holder
expect:
  Shipyard Skulker: {at: left}
  holder: {exhausted: false}
---
title: Enemy gear can't be readied either, and its own side plays units freely
turn: Bo
players:
  Ana: {at: {left: [{card: Mageseeker Warden, exhausted: true}]}}
  Bo: {base: [Miss Fortune Captain, {card: Seal of Rage, exhausted: true}]}
steps:
  - Bo moves Miss Fortune Captain to right
  - settle
  - check:
      Seal of Rage: {exhausted: true}
  - Bo ends the turn
  - Ana plays Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: left}
---
title: It stops a facedown unit and a Drummer's token, but not Accelerate
players:
  Ana: {base: [Noxian Drummer], at: {left: [{might: 1, id: scout}]}, hidden: {left: Pakaa Cub}}
  Bo: {at: {right: [Mageseeker Warden]}}
steps:
  - illegal: Ana plays Pakaa Cub from hidden
  - Ana moves Noxian Drummer to left
  - Ana plays Legion Rearguard with Accelerate
expect:
  Ana: {controls: {Recruit: 0}}
  Legion Rearguard: {exhausted: false}
---
title: Awakening and legends are unaffected
phase: start
players:
  Ana: {base: [{might: 1, id: scout, exhausted: true}], legend: Blind Monk}
  Bo: {at: {right: [Mageseeker Warden]}}
steps:
  - settle
  - Ana activates legend targeting scout
  - Ana plays Miss Fortune Captain with Accelerate
  - Ana moves Miss Fortune Captain to left
choices:
  - Ana targets Blind Monk with Miss Fortune Captain
expect:
  scout: {exhausted: false}
  Blind Monk: {exhausted: false}
