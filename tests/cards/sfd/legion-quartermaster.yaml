title: Playing him bounces a gear of yours
players:
  Ana:
    base: [Seal of Rage]
  Bo: {}
steps:
  - Ana plays Legion Quartermaster
expect:
  Seal of Rage: {at: hand}
  Legion Quartermaster: {at: base}
  Ana: {paid: {energy: 3, power: 0}}
---
title: An enemy gear will not pay for him
players:
  Ana:
    hand: [Legion Quartermaster]
  Bo:
    base: [Seal of Rage]
steps:
  - illegal: Ana plays Legion Quartermaster
expect:
  Legion Quartermaster: {at: hand}
---
title: An exhausted Gold pays for him
players:
  Ana: {base: [{card: Gold, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Legion Quartermaster
expect:
  Gold: {at: gone}
  Legion Quartermaster: {at: base}
