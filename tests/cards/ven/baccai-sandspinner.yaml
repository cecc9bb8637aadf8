title: Four runes make Empower cost two
players:
  Ana:
    base: [Baccai Sandspinner]
    runes: {Fury: 4}
  Bo: {}
steps:
  - check:
      Baccai Sandspinner: {lacks: [Deflect, Assault]}
  - Ana empowers Baccai Sandspinner
expect:
  Baccai Sandspinner: {empowered: true, has: [Deflect, Assault 2]}
  Ana: {paid: {energy: 2, power: 0}}
---
title: Five runes pay in full
players:
  Ana:
    base: [Baccai Sandspinner]
    runes: {Fury: 5}
  Bo: {}
steps:
  - Ana empowers Baccai Sandspinner
expect:
  Baccai Sandspinner: {empowered: true}
  Ana: {paid: {energy: 5, power: 0}}
