title: Readied with two gear
players:
  Ana:
    base: [Seal of Rage, Doran's Blade]
  Bo: {}
steps:
  - Ana plays Dropboarder
expect:
  Dropboarder: {exhausted: false}
---
title: One gear of yours is too few
players:
  Ana:
    base: [Seal of Rage]
  Bo:
    base: [Doran's Blade]
steps:
  - Ana plays Dropboarder
expect:
  Dropboarder: {exhausted: true}
