title: It takes its killer along, and nothing elsewhere
players:
  Ana:
    base: [{might: 9, id: giant}, {might: 2, id: ally}]
  Bo:
    at: {left: [Mournful Spirit]}
steps:
  - Ana moves giant to left
choices:
  - Bo accepts Mournful Spirit
expect:
  giant: {at: trash}
  ally: {at: base}
  Mournful Spirit: {at: trash}
---
title: A gear there can go instead
players:
  Ana:
    at: {left: [Banner of Conquest]}
  Bo:
    at: {left: [Mournful Spirit]}
steps:
  - Ana plays Hextech Ray targeting Mournful Spirit
choices:
  - Bo accepts Mournful Spirit
expect:
  Banner of Conquest: {at: trash}
---
title: Dying in base, it reaches only that base
players:
  Ana:
    base: [Mournful Spirit, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Vengeance targeting Mournful Spirit
choices:
  - Ana accepts Mournful Spirit
expect:
  ally: {at: trash}
  foe: {at: base}
