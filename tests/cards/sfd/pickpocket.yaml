title: Swaps a cheap gear for Gold and cannot reach a dearer one
players:
  Ana: {}
  Bo:
    base: [Doran's Shield, Doran's Blade]
steps:
  - Ana plays Pickpocket
choices:
  - Ana accepts Pickpocket
expect:
  Doran's Shield: {at: trash}
  Doran's Blade: {at: base}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: No kill, no Gold
players:
  Ana: {}
  Bo:
    base: [Doran's Blade]
steps:
  - Ana plays Pickpocket
expect:
  Doran's Blade: {at: base}
  Ana: {controls: {Gold: 0}}
---
title: A Gold spent in response yields nothing
players:
  Ana: {}
  Bo: {base: [Gold]}
steps:
  - Ana plays Pickpocket
  - Bo responds by activating Gold
choices:
  - Ana targets Gold with Pickpocket
expect:
  Ana: {controls: {Gold: 0}}
