title: Exhausting it can make a Gold
players:
  Ana:
    base: [Reckless Innovator]
  Bo: {}
steps:
  - Ana moves Reckless Innovator to left
choices:
  - Ana picks mode 1 for Reckless Innovator
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}, drew: 0}
  Reckless Innovator: {has: [Accelerate]}
---
title: Or it can buy a card for a Power
players:
  Ana:
    base: [Reckless Innovator]
  Bo: {}
steps:
  - Ana moves Reckless Innovator to left
choices:
  - Ana picks mode 2 for Reckless Innovator
  - Ana accepts Reckless Innovator
expect:
  Ana: {controls: {Gold: 0}, drew: 1, paid: {energy: 0, power: 1}}
---
title: Without the Power the second mode draws nothing
players:
  Ana:
    base: [Reckless Innovator]
    runes: {Fury: 2}
  Bo: {}
steps:
  - Ana moves Reckless Innovator to left
choices:
  - Ana picks mode 2 for Reckless Innovator
expect:
  Ana: {drew: 0}
---
title: Reckless Innovator enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Reckless Innovator with Accelerate
expect:
  Reckless Innovator: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
