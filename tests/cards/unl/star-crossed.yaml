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
---
title: The enemy is returned though the friend has gone
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Star-Crossed targeting ally, foe
  - Bo responds with Gust targeting ally
expect:
  foe: {at: hand}
