title: Paying extra shoots a unit at a battlefield, not one in base
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Blast Corps Cadet with the additional cost
expect:
  guard: {damage: 2}
  foe: {damage: 0}
  Ana: {paid: {energy: 3, power: 1}}
---
title: No shot without the extra payment
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Blast Corps Cadet
expect:
  guard: {damage: 0}
  Ana: {paid: {energy: 2, power: 0}}
---
title: The shot survives the Cadet's removal
players:
  Ana: {at: {right: [{might: 1, id: ally}]}}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Blast Corps Cadet to right with the additional cost
  - Bo responds with Gust targeting Blast Corps Cadet
choices:
  - Ana targets foe with Blast Corps Cadet
expect:
  foe: {at: trash}
  Blast Corps Cadet: {at: hand}
