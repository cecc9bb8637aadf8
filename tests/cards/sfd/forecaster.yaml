title: A Mech you play gets to predict
players:
  Ana:
    base: [Forecaster, {might: 2, id: ally}]
    deck: [Cleave, Gust]
  Bo:
    base: [{might: 2, id: foe, tags: [Mech]}]
steps:
  - Ana plays Mega-Mech
choices:
  - Ana picks Cleave for Mega-Mech
expect:
  Ana: {deck_top: [Gust]}
  Forecaster: {has: [Vision]}
  ally: {lacks: [Vision]}
  foe: {lacks: [Vision]}
---
title: It sees for its own arrival and for a token
players:
  Ana: {deck: [Cleave, Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Forecaster
  - Ana plays Iterative Design
choices:
  - Ana picks Cleave for Forecaster
  - Ana picks Gust for Mech
expect:
  Ana: {deck_top: [Flash]}
