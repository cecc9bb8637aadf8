title: Choosing a friend, not an enemy, lets you buy a card
players:
  Ana:
    base: [Spirit Wheel, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Cleave targeting foe
  - resolve chain
  - check: {Spirit Wheel: {exhausted: false}}
  - Ana plays Cleave targeting ally
choices:
  - Ana accepts Spirit Wheel
expect:
  Spirit Wheel: {exhausted: true}
  Ana: {drew: 1, paid: {energy: 3, power: 0}}
---
title: Equip chooses a friendly unit
players:
  Ana: {base: [Spirit Wheel, Doran's Blade, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana equips Doran's Blade to ally
choices:
  - Ana accepts Spirit Wheel
expect:
  Ana: {drew: 1, paid: {energy: 1, power: 1}}
