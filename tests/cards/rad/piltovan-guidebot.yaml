title: It may take a played card's cost as base Might for the turn
players:
  Ana:
    base: [{card: Piltovan Guidebot, buffed: true}]
  Bo: {}
steps:
  - Ana plays Mega-Mech
  - Ana plays Orb of Regret
  - settle
  - check:
      Piltovan Guidebot: {might: 8}
  - Ana ends the turn
choices:
  - Ana accepts Piltovan Guidebot
  - Ana declines Piltovan Guidebot
expect:
  Piltovan Guidebot: {might: 4}
