title: Every unit dies and gear survives
players:
  Ana:
    base: [{might: 2, id: ally}, Seal of Rage]
  Bo:
    base: [{might: 9, id: foe}]
    at: {left: [Pouty Poro]}
steps:
  - Ana plays The Ruination
expect:
  ally: {at: trash}
  foe: {at: trash}
  Pouty Poro: {at: trash}
  Seal of Rage: {at: base}
  Ana: {paid: {energy: 9, power: 3}}
