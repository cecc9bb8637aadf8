title: Spells are discounted once it is empowered, never below one Energy
players:
  Ana:
    base: [Applied Researchers]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Discipline targeting foe
  - Ana empowers Applied Researchers
  - settle
  - check:
      Ana: {paid: {energy: 5, power: 0}}
  - Ana plays Cleave targeting foe
  - settle
  - check:
      Ana: {paid: {energy: 6, power: 0}}
  - Ana plays Vengeance targeting foe
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 12, power: 1}}
