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
