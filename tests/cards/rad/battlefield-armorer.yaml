title: Gear that dies at a battlefield can be bought back, and gear in base cannot
players:
  Ana:
    base: [Battlefield Armorer, Orb of Regret]
    at: {left: [Banner of Conquest]}
  Bo: {}
steps:
  - Ana plays Detonate targeting Orb of Regret
  - Ana plays Detonate targeting Banner of Conquest
choices:
  - Ana accepts Battlefield Armorer
expect:
  Orb of Regret: {at: trash}
  Banner of Conquest: {at: hand}
  Ana: {paid: {energy: 3, power: 2}}
---
title: Attached Equipment at a battlefield can be bought back
turn: Bo
players:
  Ana:
    base: [Battlefield Armorer]
    at: {left: [{might: 2, id: holder, equipment: [Long Sword]}]}
  Bo: {}
steps:
  - Bo plays Lost to the Sands with mode 2 targeting Long Sword
choices:
  - Ana accepts Battlefield Armorer
expect:
  Long Sword: {at: hand}
