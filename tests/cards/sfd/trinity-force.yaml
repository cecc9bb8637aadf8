title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Trinity Force, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Trinity Force to foe
  - Ana equips Trinity Force to ally
expect:
  Trinity Force: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer's hold is worth an extra point
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally, equipment: [Trinity Force]}], right: [{might: 2, id: pal}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 3}
---
title: Its point can win the game
phase: start
players:
  Ana: {at: {left: [{might: 2, id: knight, equipment: [Trinity Force]}]}, points: 6}
  Bo: {}
expect:
  game: {winner: Ana}
