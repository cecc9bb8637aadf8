title: A discard empowers it
players:
  Ana:
    base: [Punching Poro]
    hand: [Cleave]
  Bo: {}
steps:
  - check:
      Punching Poro: {might: 2}
  - Ana empowers Punching Poro
expect:
  Punching Poro: {empowered: true, might: 3}
  Cleave: {at: trash}
  Ana: {paid: {energy: 0, power: 0}}
---
title: An empty hand cannot
players:
  Ana:
    base: [Punching Poro]
    hand: []
  Bo: {}
steps:
  - illegal: Ana empowers Punching Poro
expect:
  Punching Poro: {empowered: false}
