title: Two dead allies cover two of his four Power
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: partner}, {might: 2, id: novice}]
  Bo: {}
steps:
  - Ana plays Commander Ledros with the additional cost
choices:
  - Ana picks ally and partner for Commander Ledros
expect:
  ally: {at: trash}
  partner: {at: trash}
  novice: {at: base}
  Ana: {paid: {energy: 6, power: 2}}
  Commander Ledros: {has: [Deflect, Ganking]}
---
title: With nobody killed he costs the full price
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Commander Ledros
expect:
  ally: {at: base}
  Ana: {paid: {energy: 6, power: 4}}
---
title: A victim that the Hourglass saves still earns the discount
players:
  Ana: {base: [Zhonyas Hourglass, {might: 1, id: scout}]}
  Bo: {}
steps:
  - Ana plays Commander Ledros with the additional cost
choices:
  - Ana picks scout for Commander Ledros
expect:
  scout: {at: base}
  Ana: {paid: {energy: 6, power: 3}}
