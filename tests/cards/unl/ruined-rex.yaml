title: The parting blow can only land on an enemy
players:
  Ana:
    base: [Ruined Rex, {might: 5, id: ally}]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Vengeance targeting Ruined Rex
expect:
  foe: {damage: 4}
  ally: {damage: 0}
