title: An equipped unit strikes and then drops its gear
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Doran's Blade]}, {might: 2, id: pal}]
    hand: [Strike Down]
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - illegal: Ana plays Strike Down targeting pal and foe
  - Ana plays Strike Down targeting ally and foe
expect:
  foe: {damage: 4}
  ally: {might: 2, damage: 0}
  Doran's Blade: {attached_to: none}
