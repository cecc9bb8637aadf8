title: At a battlefield it trims Ana's spells, down to 1, and not her units or Bo's spells
players:
  Ana: {base: [{might: 2, id: ally}], at: {left: [Eager Apprentice]}}
  Bo: {}
steps:
  - Ana plays Consult the Past
  - check:
      Ana: {paid: {energy: 3, power: 0}}
  - Ana plays Cleave targeting ally
  - Bo responds with Discipline targeting ally
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 7, power: 0}}
  Bo: {paid: {energy: 2, power: 0}}
---
title: In the base it gives no discount
players:
  Ana: {base: [Eager Apprentice]}
  Bo: {}
steps:
  - Ana plays Consult the Past
expect:
  Ana: {paid: {energy: 4, power: 0}}
---
title: Two of them still leave 1
players:
  Ana: {at: {left: [{card: Eager Apprentice, count: 2}]}, base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting scout
  - Ana plays Consult the Past
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
title: A facedown spell stays free
players:
  Ana: {at: {left: [Eager Apprentice]}, hidden: {left: Consult the Past}}
  Bo: {}
steps:
  - Ana plays Consult the Past from hidden
expect:
  Ana: {paid: {energy: 0, power: 0}}
