title: Cheaper after another card
players:
  Ana: {cards_played: 1}
  Bo: {}
steps:
  - Ana plays Noxus Hopeful
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: Full price as the first card
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Noxus Hopeful
expect:
  Ana: {paid: {energy: 4, power: 0}}
