title: Either an Energy or a Body Power empowers it
players:
  Ana:
    base: [Legion Marauder]
  Bo: {}
steps:
  - check:
      Legion Marauder: {might: 2}
  - Ana empowers Legion Marauder
expect:
  Legion Marauder: {empowered: true, might: 3}
sometimes:
  - Ana: {paid: {energy: 1, power: 0}}
  - Ana: {paid: {energy: 0, power: 1}}
never:
  - Ana: {paid: {energy: 1, power: 1}}
---
title: The cost is picked by its mode
players:
  Ana: {base: [Legion Marauder]}
  Bo: {}
steps:
  - Ana empowers Legion Marauder with mode 2
expect:
  Ana: {paid: {energy: 0, power: 1}}
