title: Bo cannot aim at the unit until the turn is over
players:
  Ana:
    at: {left: [{might: 1, id: ally}]}
  Bo:
    hand: [Gust]
steps:
  - Ana plays Twilight Shroud targeting ally
  - settle
  - check:
      ally: {might: 2}
  - Ana plays Cleave targeting ally
  - illegal: Bo responds with Gust targeting ally
  - Ana ends the turn
  - settle
  - check:
      ally: {might: 1}
  - Bo plays Gust targeting ally
expect:
  ally: {at: hand}
---
title: Flow costs two and banishes it
players:
  Ana:
    base: [{might: 1, id: ally}]
    trash: [Twilight Shroud]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - illegal: Ana plays Twilight Shroud from trash with Flow targeting foe
  - Ana plays Twilight Shroud from trash with Flow targeting ally
expect:
  ally: {might: 2}
  Twilight Shroud: {at: banishment}
  Ana: {paid: {energy: 2, power: 0}}
---
title: Its own side can still choose the unit, and sweeps hit it
players:
  Ana: {at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Twilight Shroud targeting ally
  - Ana plays Discipline targeting ally
  - Bo responds with Flurry of Blades
expect:
  ally: {might: 5, damage: 1}
