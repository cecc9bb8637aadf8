title: A friend follows deployed gear, and ordinary gear does nothing
players:
  Ana:
    legend: Exemplar of Demacia
    base: [{might: 2, id: tired, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Orb of Regret
  - settle
  - check:
      Exemplar of Demacia: {exhausted: false}
  - Ana plays Bushwhack Trap to left
choices:
  - Ana accepts Exemplar of Demacia
expect:
  tired: {at: left}
  Exemplar of Demacia: {exhausted: true}
  Ana: {paid: {energy: 2, power: 1}, points: 1}
---
title: A Bomb token calls a unit too
players:
  Ana:
    legend: Exemplar of Demacia
  Bo: {}
steps:
  - Ana plays Amateur Demolitionist
choices:
  - Ana picks left for Amateur Demolitionist
  - Ana accepts Exemplar of Demacia
expect:
  Amateur Demolitionist: {at: left}
  Ana: {points: 1}
