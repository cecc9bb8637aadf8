title: Discarded, it comes into play for one Power
players:
  Ana: {hand: [Chemtech Enforcer, Flame Chompers]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
choices:
  - Ana accepts Flame Chompers
expect:
  Flame Chompers: {at: base, exhausted: true}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Ana may leave it in the trash
players:
  Ana: {hand: [Chemtech Enforcer, Flame Chompers]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
choices:
  - Ana declines Flame Chompers
expect:
  Flame Chompers: {at: trash}
  Ana: {paid: {energy: 2, power: 0}}
