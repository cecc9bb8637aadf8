title: One unit from each side goes back to hand
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Star-Crossed]
  Bo:
    at: {left: [{might: 8, id: foe}, {might: 2, id: other}]}
steps:
  - illegal: Ana plays Star-Crossed targeting other and foe
  - Ana plays Star-Crossed targeting ally and foe
expect:
  ally: {at: hand}
  foe: {at: hand}
  other: {at: left}
  Star-Crossed: {has: [Reaction]}
