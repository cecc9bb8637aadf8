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
---
title: A discard forced by Mindsplitter is still its owner's discard
players:
  Ana: {}
  Bo: {hand: [Flame Chompers]}
steps:
  - Ana plays Mindsplitter
choices:
  - Bo accepts Flame Chompers
expect:
  Flame Chompers: {at: base, controller: Bo}
  Bo: {paid: {energy: 0, power: 1}}
