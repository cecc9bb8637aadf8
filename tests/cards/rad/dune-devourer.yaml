title: A sacrifice saves 2 Energy
players:
  Ana:
    base: [{might: 1, id: fodder}]
  Bo: {}
steps:
  - Ana plays Dune Devourer with the additional cost
expect:
  fodder: {at: trash}
  Ana: {paid: {energy: 5, power: 1}}
  Dune Devourer: {has: [Deflect]}
---
title: Without one it costs the full price
players:
  Ana:
    base: [{might: 1, id: fodder}]
  Bo: {}
steps:
  - Ana plays Dune Devourer
expect:
  fodder: {at: base}
  Ana: {paid: {energy: 7, power: 1}}
