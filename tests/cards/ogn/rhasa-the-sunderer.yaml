title: Only Ana's trash lowers the price
players:
  Ana: {trash: [Cleave, Gust, Charm]}
  Bo: {trash: [Flash]}
steps:
  - Ana plays Rhasa the Sunderer
expect:
  Ana: {paid: {energy: 7, power: 1}}
---
title: A huge trash leaves only the Power
players:
  Ana: {trash: [{card: Cleave, count: 11}]}
  Bo: {}
steps:
  - Ana plays Rhasa the Sunderer
expect:
  Ana: {paid: {energy: 0, power: 1}}
