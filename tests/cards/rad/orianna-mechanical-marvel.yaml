title: At a battlefield she discounts one gear a turn
players:
  Ana:
    at: {left: [Orianna Mechanical Marvel]}
  Bo: {}
steps:
  - Ana plays Ephemeral Ward
  - Ana plays Ephemeral Ward
sometimes:
  - Ana: {paid: {energy: 7, power: 3}}
never:
  - Ana: {paid: {energy: 6, power: 2}}
---
title: In base she discounts none
players:
  Ana:
    base: [Orianna Mechanical Marvel]
  Bo: {}
steps:
  - Ana plays Ephemeral Ward
expect:
  Ana: {paid: {energy: 4, power: 2}}
---
title: The discount can be kept for a later gear
players:
  Ana:
    at: {left: [Orianna Mechanical Marvel]}
  Bo: {}
steps:
  - Ana plays Fresh Beans
  - Ana plays Ephemeral Ward
choices:
  - Ana declines Orianna
  - Ana accepts Orianna
expect:
  Ana: {paid: {energy: 5, power: 1}}
