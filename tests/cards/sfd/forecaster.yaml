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
