title: It trades blows with the enemy that is outside the base
players:
  Ana: {}
  Bo:
    base: [{might: 4, id: reserve}]
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Carnivorous Snapvine
expect:
  guard: {at: trash}
  reserve: {at: base, damage: 0}
  Carnivorous Snapvine: {at: base, damage: 4}
