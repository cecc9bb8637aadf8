title: With four runes a conquest can buy a card
battlefields: {left: Protective Sands}
players:
  Ana:
    runes: {Fury: 4}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Protective Sands
expect:
  Ana: {drew: 1, paid: {energy: 1, power: 0}}
---
title: With five it cannot
battlefields: {left: Protective Sands}
players:
  Ana:
    runes: {Fury: 5}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 0, points: 1}
