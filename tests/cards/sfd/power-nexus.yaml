title: Four Power on a hold buys a second point
battlefields: {left: Power Nexus}
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Power Nexus
expect:
  Ana: {points: 2, paid: {energy: 0, power: 4}}
---
title: Three runes are not enough
battlefields: {left: Power Nexus}
phase: start
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    runes: {Fury: 3}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 1, paid: {energy: 0, power: 0}}
