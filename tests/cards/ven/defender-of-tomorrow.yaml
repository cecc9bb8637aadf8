title: Unempowered, it readies one gear
players:
  Ana:
    legend: Defender of Tomorrow
    base: [{card: Orb of Regret, exhausted: true}, {card: Iron Ballista, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana activates legend ability 3 targeting Orb of Regret and Iron Ballista
  - Ana activates legend ability 2 targeting Orb of Regret
expect:
  Orb of Regret: {exhausted: false}
  Iron Ballista: {exhausted: true}
  Defender of Tomorrow: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Empowered, it readies two
players:
  Ana:
    legend: Defender of Tomorrow
    base: [{card: Orb of Regret, exhausted: true}, {card: Iron Ballista, exhausted: true}]
  Bo: {}
steps:
  - Ana empowers Defender of Tomorrow
  - Ana activates legend ability 3 targeting Orb of Regret and Iron Ballista
expect:
  Orb of Regret: {exhausted: false}
  Iron Ballista: {exhausted: false}
  Defender of Tomorrow: {exhausted: true}
  Ana: {paid: {energy: 3, power: 2}}
