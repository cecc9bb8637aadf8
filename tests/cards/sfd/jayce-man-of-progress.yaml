title: Scrapping a gear waives the Energy of one other
players:
  Ana:
    base: [Seal of Rage]
    runes: {Mind: 4, Order: 1}
    hand: [Jayce Man of Progress, Vanguard Armory, Doran's Blade]
  Bo: {}
steps:
  - Ana plays Jayce Man of Progress
  - Ana plays Vanguard Armory
  - illegal: Ana plays Doran's Blade
choices:
  - Ana targets Seal of Rage with Jayce Man of Progress
expect:
  Seal of Rage: {at: trash}
  Vanguard Armory: {at: base}
  Ana: {paid: {energy: 4, power: 1}}
---
title: With nothing scrapped, gear costs the usual
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Jayce Man of Progress
  - Ana plays Doran's Blade
expect:
  Ana: {paid: {energy: 6, power: 0}}
---
title: The waiver is kept past a gear too dear for it, and Power is still owed
players:
  Ana: {base: [Gold]}
  Bo: {}
steps:
  - Ana plays Jayce Man of Progress
  - Ana plays Bottled Constellation
  - Ana plays Vanguard Armory
choices:
  - Ana targets Gold with Jayce Man of Progress
expect:
  Ana: {paid: {energy: 14, power: 3}}
