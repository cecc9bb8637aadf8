title: A discard takes 2 off the price
players:
  Ana: {hand: [Brazen Buccaneer, Cleave]}
  Bo: {}
steps:
  - Ana plays Brazen Buccaneer with the additional cost
expect:
  Brazen Buccaneer: {at: base}
  Cleave: {at: trash}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Without the discard it costs the full 6
players:
  Ana: {hand: [Brazen Buccaneer, Cleave]}
  Bo: {}
steps:
  - Ana plays Brazen Buccaneer
expect:
  Cleave: {at: hand}
  Ana: {paid: {energy: 6, power: 0}}
---
title: A discarded Flame Chompers can follow him in
players:
  Ana: {hand: [Brazen Buccaneer, Flame Chompers]}
  Bo: {}
steps:
  - Ana plays Brazen Buccaneer with the additional cost
choices:
  - Ana accepts Flame Chompers
expect:
  Flame Chompers: {at: base}
  Ana: {paid: {energy: 4, power: 1}}
---
title: He can't be his own discard
players:
  Ana: {hand: [Brazen Buccaneer]}
  Bo: {}
steps:
  - illegal: Ana plays Brazen Buccaneer with the additional cost
expect:
  Brazen Buccaneer: {at: hand}
