title: Returning a gear saves 2 Energy
players:
  Ana:
    base: [Orb of Regret]
  Bo: {}
steps:
  - Ana plays Skystrike Squadron with the additional cost
expect:
  Orb of Regret: {at: hand}
  Ana: {paid: {energy: 3, power: 0}}
  Skystrike Squadron: {has: [Deflect]}
---
title: Keeping it means the full price
players:
  Ana:
    base: [Orb of Regret]
  Bo: {}
steps:
  - Ana plays Skystrike Squadron
expect:
  Orb of Regret: {at: base}
  Ana: {paid: {energy: 5, power: 0}}
