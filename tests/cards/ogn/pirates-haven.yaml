title: Readying Ana's unit adds 1 Might for the turn, and readying Bo's doesn't
players:
  Ana: {base: [Pirate's Haven, {might: 2, id: ally, exhausted: true}]}
  Bo: {base: [{might: 2, id: foe, exhausted: true}]}
steps:
  - Ana plays Wallop targeting foe
  - Ana plays Wallop targeting ally
  - resolve chain
  - check:
      ally: {might: 3}
      foe: {might: 2}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Awakening counts, for a unit that was exhausted
phase: start
players:
  Ana:
    base: [Pirate's Haven, {might: 2, id: ally, exhausted: true}, {might: 2, id: partner}]
  Bo: {}
expect:
  ally: {might: 3}
  partner: {might: 2}
---
title: Entering ready and readying a ready unit give nothing
players:
  Ana: {base: [Pirates Haven]}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
  - Ana plays Wallop targeting Legion Rearguard
expect:
  Legion Rearguard: {might: 2}
