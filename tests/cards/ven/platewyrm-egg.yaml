title: It arrives exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Platewyrm Egg
  - illegal: Ana empowers Platewyrm Egg
expect:
  Platewyrm Egg: {exhausted: true}
---
title: It adds one Energy
players:
  Ana:
    base: [Platewyrm Egg]
    runes: {Body: 1}
    hand: [Shipyard Skulker, Stalwart Poro]
  Bo: {}
steps:
  - Ana activates Platewyrm Egg ability 2
  - illegal: Ana plays Shipyard Skulker
  - Ana plays Stalwart Poro
expect:
  Platewyrm Egg: {exhausted: true}
  Ana: {paid: {energy: 2, power: 0}, ready_runes: 0}
---
title: Empowered on one turn, it adds two on the next
players:
  Ana:
    base: [Platewyrm Egg]
    runes: {Body: 1}
  Bo: {}
steps:
  - Ana empowers Platewyrm Egg
  - resolve
  - check:
      Platewyrm Egg: {empowered: true, exhausted: true}
      Ana: {paid: {energy: 1, power: 0}}
  - Ana ends the turn
  - Bo ends the turn
  - Ana activates Platewyrm Egg ability 2
  - Ana plays Playful Phantom
expect:
  Playful Phantom: {at: base}
  Ana: {paid: {energy: 6, power: 0}, ready_runes: 0}
