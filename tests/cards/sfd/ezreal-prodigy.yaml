title: One card out, then two in
players:
  Ana:
    hand: [Ezreal Prodigy, Cleave]
  Bo: {}
steps:
  - Ana plays Ezreal Prodigy
expect:
  Cleave: {at: trash}
  Ana: {drew: 2, hand: 2}
---
title: An optional cost loses one Energy, a base cost none
players:
  Ana:
    base: [Ezreal Prodigy]
    runes: {Body: 2}
    hand: [Shipyard Skulker, Sea Monkey]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker
  - Ana plays Sea Monkey with the additional cost
expect:
  Sea Monkey: {buffed: true}
  Ana: {paid: {energy: 2, power: 0}}
---
title: The discount can be Power
players:
  Ana:
    base: [Ezreal Prodigy]
    runes: {Chaos: 3}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false}
  Ana: {paid: {energy: 3, power: 0}}
---
title: Each optional cost of one card is reduced
players:
  Ana: {base: [Ezreal Prodigy, Temporal Portal]}
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Desert's Call with Repeat and Repeat 2
expect:
  Ana: {paid: {energy: 4, power: 1}}
