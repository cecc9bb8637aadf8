title: Two units and a gear buy a point
phase: start
players:
  Ana:
    base: [Bottled Constellation, {might: 1, id: ally}, {might: 1, id: pal}, Seal of Rage]
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Bottled Constellation
expect:
  Ana: {points: 1}
  ally: {at: trash}
  pal: {at: trash}
  Seal of Rage: {at: trash}
  Bottled Constellation: {at: base}
---
title: It cannot be the third itself
phase: start
players:
  Ana:
    base: [Bottled Constellation, {might: 1, id: ally}, {might: 1, id: pal}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - settle
expect:
  Ana: {points: 0}
  ally: {at: base}
---
title: Gold tokens pay, and the point can win
phase: start
players:
  Ana: {base: [Bottled Constellation, {card: Gold, count: 3}], points: 7}
  Bo: {}
choices:
  - Ana accepts Bottled Constellation
expect:
  game: {winner: Ana}
