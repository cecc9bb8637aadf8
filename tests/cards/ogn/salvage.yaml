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
