title: Dragons are 2 cheaper, and other units aren't
players:
  Ana: {base: [Herald of Scales]}
  Bo: {}
steps:
  - Ana plays Mountain Drake
  - check:
      Ana: {paid: {energy: 7, power: 0}}
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 10, power: 0}}
---
title: Two Heralds can't take a Dragon below 1
players:
  Ana: {base: [{card: Herald of Scales, count: 2}]}
  Bo: {}
steps:
  - Ana plays Eager Drakehound
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
title: With Reinforce the discounts can reach zero
players:
  Ana: {base: [Herald of Scales], deck: [Raging Firebrand]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Raging Firebrand for Reinforce
  - Ana applies Herald of Scales first
expect:
  Ana: {paid: {energy: 5, power: 1}}
