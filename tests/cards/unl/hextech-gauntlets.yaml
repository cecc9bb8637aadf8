title: A two-Might wearer pays one Energy and draws for overkill
players:
  Ana:
    base: [Hextech Gauntlets, {might: 2, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana equips Hextech Gauntlets to raider
  - Ana moves raider to left
expect:
  raider: {might: 5}
  Ana: {paid: {energy: 1, power: 1}, drew: 1}
---
title: A big wearer pays only Power, and two to spare draws nothing
players:
  Ana:
    base: [Hextech Gauntlets, {might: 4, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana equips Hextech Gauntlets to raider
  - Ana moves raider to left
expect:
  raider: {at: left}
  Ana: {paid: {energy: 0, power: 1}, drew: 0}
---
title: Weaponmaster takes off the Power and Might the Energy
players:
  Ana:
    base: [Hextech Gauntlets]
  Bo: {}
steps:
  - Ana plays Combat Chef
choices:
  - Ana targets Hextech Gauntlets with Combat Chef
expect:
  Hextech Gauntlets: {attached_to: Combat Chef}
  Ana: {paid: {energy: 5, power: 0}}
