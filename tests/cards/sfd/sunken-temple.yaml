title: Two Mighty conquerors buy one card
battlefields: {left: Sunken Temple}
players:
  Ana:
    base: [{might: 5, id: ally}, {might: 7, id: giant}]
  Bo: {}
steps:
  - Ana moves ally and giant to left
choices:
  - Ana accepts Sunken Temple
expect:
  Ana: {drew: 1, paid: {energy: 1, power: 0}}
---
title: A Mighty unit left in base does not count
battlefields: {left: Sunken Temple}
players:
  Ana:
    base: [{might: 4, id: ally}, {might: 7, id: giant}]
  Bo: {}
steps:
  - Ana moves ally to left
expect:
  Ana: {drew: 0, points: 1}
