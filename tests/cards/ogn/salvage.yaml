title: Ana may kill the gear she chose, and draws
players:
  Ana: {}
  Bo: {base: [Iron Ballista, Seal of Rage]}
steps:
  - Ana plays Salvage targeting Iron Ballista
expect:
  Seal of Rage: {at: base}
  Ana: {drew: 1}
  Salvage: {has: [Action]}
sometimes:
  - {Iron Ballista: {at: trash}}
---
title: It draws with no gear in play
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Salvage targeting nothing
expect:
  Ana: {drew: 1}
---
title: Naming the gear is enough to kill it
players:
  Ana: {}
  Bo: {base: [Iron Ballista]}
steps:
  - Ana plays Salvage targeting Iron Ballista
expect:
  Iron Ballista: {at: trash}
  Ana: {drew: 1}
---
title: Ana draws though the gear is gone
players:
  Ana: {}
  Bo: {base: [Gold]}
steps:
  - Ana plays Salvage targeting Gold
  - Bo responds by activating Gold
expect:
  Ana: {drew: 1}
---
title: Ana can name a gear and then spare it
players:
  Ana: {}
  Bo: {base: [Iron Ballista]}
steps:
  - Ana plays Salvage targeting Iron Ballista
choices:
  - Ana declines Salvage
expect:
  Iron Ballista: {at: base}
  Ana: {drew: 1}
