title: Gives up a gear to break another
players:
  Ana:
    base: [Seal of Rage]
  Bo:
    base: [Doran's Blade]
steps:
  - Ana plays Zaun Punk with the additional cost
expect:
  Seal of Rage: {at: trash}
  Doran's Blade: {at: trash}
---
title: Unpaid, nothing breaks
players:
  Ana:
    base: [Seal of Rage]
  Bo:
    base: [Doran's Blade]
steps:
  - Ana plays Zaun Punk
expect:
  Seal of Rage: {at: base}
  Doran's Blade: {at: base}
