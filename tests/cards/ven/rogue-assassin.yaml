title: It pulls a unit out of a showdown, still exhausted
players:
  Ana:
    legend: Rogue Assassin
    base: [{might: 2, id: raider}]
    at: {right: [{might: 2, id: holder}]}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves raider to left
  - illegal: Ana activates legend ability 2 targeting holder
  - Ana activates legend ability 2 targeting raider
expect:
  raider: {at: base, exhausted: true}
  Rogue Assassin: {exhausted: true}
---
title: Empowered, it readies the unit too
players:
  Ana:
    legend: Rogue Assassin
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana empowers Rogue Assassin
  - Ana moves raider to left
  - Ana activates legend ability 2 targeting raider
expect:
  raider: {at: base, exhausted: false}
  Ana: {paid: {energy: 3, power: 1}}
---
title: On the opponent's turn it does neither
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    legend: {card: Rogue Assassin, empowered: true}
    at: {left: [{might: 5, id: guard, exhausted: true}]}
steps:
  - Ana moves raider to left
  - Bo activates legend ability 2 targeting guard
expect:
  guard: {at: left, exhausted: true}
  raider: {at: trash}
---
title: It needs a unit in a showdown
players:
  Ana: {legend: Rogue Assassin, at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - illegal: Ana activates legend ability 2 targeting ally
expect:
  ally: {at: left}
