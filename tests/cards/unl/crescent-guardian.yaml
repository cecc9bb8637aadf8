title: The extra Power is on offer only after a spell
players:
  Ana:
    base: [{might: 1, id: ally}]
    hand: [Crescent Guardian, Cleave]
  Bo: {}
steps:
  - illegal: Ana plays Crescent Guardian with the additional cost
  - Ana plays Cleave targeting ally
  - Ana plays Crescent Guardian with the additional cost
expect:
  Crescent Guardian: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
---
title: Unpaid, it enters exhausted
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Ana plays Crescent Guardian
expect:
  Crescent Guardian: {exhausted: true}
  Ana: {paid: {energy: 5, power: 0}}
---
title: A countered spell opens the offer
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - Bo responds with Wind Wall targeting Cleave
  - Ana plays Crescent Guardian with the additional cost
expect:
  Crescent Guardian: {exhausted: false}
