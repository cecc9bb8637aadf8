title: Paying extra weakens a unit for the turn
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Frostcoat Cub with the additional cost
  - resolve
  - check: {foe: {might: 1}}
  - Ana ends the turn
choices:
  - Ana targets foe with Frostcoat Cub
expect:
  foe: {might: 3}
  Ana: {paid: {energy: 3, power: 1}}
---
title: Unpaid, it weakens nobody
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Frostcoat Cub
expect:
  foe: {might: 3}
  Frostcoat Cub: {might: 3}
  Ana: {paid: {energy: 3, power: 0}}
