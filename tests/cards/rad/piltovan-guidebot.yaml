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
---
title: It triggers on its own arrival
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Piltovan Guidebot
choices:
  - Ana accepts Piltovan Guidebot
expect:
  Piltovan Guidebot: {might: 4}
---
title: A spell's printed cost counts, under a buff
players:
  Ana:
    base: [{card: Piltovan Guidebot, buffed: true}]
    xp: 11
  Bo: {}
steps:
  - Ana plays Concentrate
choices:
  - Ana accepts Piltovan Guidebot
expect:
  Piltovan Guidebot: {might: 6}
