title: An Energy and an exhaust plant a Bomb
players:
  Ana:
    base: [Ziggs Explosive]
  Bo: {}
steps:
  - Ana activates Ziggs Explosive
choices:
  - Ana picks left for Ziggs Explosive
expect:
  Bomb: {at: left}
  Ziggs Explosive: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Defending, he trades a gear for Might
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    base: [Orb of Regret]
    at: {left: [Ziggs Explosive]}
steps:
  - Ana moves raider to left
choices:
  - Bo accepts Ziggs Explosive
expect:
  Orb of Regret: {at: trash}
  Ziggs Explosive: {at: left, might: 6}
  raider: {at: trash}
---
title: A Bomb that he spends goes off
players:
  Ana:
    base: [{might: 7, id: raider}]
  Bo:
    at: {left: [Ziggs Explosive, Bomb]}
steps:
  - Ana moves raider to left
choices:
  - Bo accepts Ziggs Explosive
expect:
  raider: {at: trash}
