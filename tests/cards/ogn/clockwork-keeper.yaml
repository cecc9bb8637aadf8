title: The extra Calm buys a card
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Clockwork Keeper with the additional cost
expect:
  Ana: {drew: 1, paid: {energy: 2, power: 1}}
---
title: No extra cost, no card
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Clockwork Keeper
expect:
  Ana: {drew: 0, paid: {energy: 2, power: 0}}
---
title: Played again by Portal Rescue, it may pay again
players:
  Ana: {base: [Clockwork Keeper]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Clockwork Keeper
choices:
  - Ana picks the additional cost for Clockwork Keeper
expect:
  Ana: {drew: 1, paid: {energy: 3, power: 2}}
