title: Shield for the turn and a Predict
players:
  Ana:
    base: [{might: 2, id: ally}]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Consult the Heavens targeting ally
  - settle
  - check:
      ally: {has: [Shield 2]}
      Ana: {deck_top: [Gust]}
      Consult the Heavens: {has: [Reaction]}
  - Ana ends the turn
choices:
  - Ana picks Cleave for Consult the Heavens
expect:
  ally: {lacks: [Shield]}
