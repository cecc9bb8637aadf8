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
