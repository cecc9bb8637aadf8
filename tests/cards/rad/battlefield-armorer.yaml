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
