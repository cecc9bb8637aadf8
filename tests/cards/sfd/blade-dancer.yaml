title: Readies a chosen friend, and a conquest readies her again
players:
  Ana:
    legend: Blade Dancer
    base: [{might: 2, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Cleave targeting ally
  - resolve chain
  - check: {ally: {exhausted: false}, Blade Dancer: {exhausted: true}, Ana: {paid: {energy: 1, power: 1}}}
  - Ana moves ally to left
choices:
  - Ana accepts Blade Dancer
  - Ana accepts Blade Dancer
expect:
  Blade Dancer: {exhausted: false}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Choosing an enemy does nothing
players:
  Ana:
    legend: Blade Dancer
  Bo:
    base: [{might: 2, id: foe, exhausted: true}]
steps:
  - Ana plays Cleave targeting foe
expect:
  foe: {exhausted: true}
  Blade Dancer: {exhausted: false}
