title: A lone unit gets 2 for the turn
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: ally}]}
    hand: [En Garde]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays En Garde targeting foe
  - Ana plays En Garde targeting ally
  - resolve chain
  - check:
      ally: {might: 4}
  - Ana ends the turn
expect:
  ally: {might: 2}
  En Garde: {has: [Reaction]}
---
title: In company it gets 1
players:
  Ana: {at: {left: [{might: 2, id: ally}, {might: 2, id: partner}]}}
  Bo: {}
steps:
  - Ana plays En Garde targeting ally
expect:
  ally: {might: 3}
  partner: {might: 2}
---
title: Enemies at the battlefield don't count as company
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays En Garde targeting scout
expect:
  scout: {at: left, might: 4}
---
title: A teammate's lone unit gets only 1
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [{might: 2, id: scout}]}
  Di: {}
steps:
  - Ana plays En Garde targeting scout
expect:
  scout: {might: 3}
