title: A friend's life pays for 2 Might
players:
  Ana:
    base: [Escaped Grayback, {might: 1, id: fodder}]
  Bo: {}
steps:
  - check:
      Escaped Grayback: {might: 3}
  - Ana empowers Escaped Grayback
choices:
  - Ana picks fodder for Escaped Grayback
expect:
  Escaped Grayback: {empowered: true, might: 5}
  fodder: {at: trash}
  Ana: {paid: {energy: 0, power: 0}}
---
title: Paying with itself empowers nothing
players:
  Ana: {base: [Escaped Grayback]}
  Bo: {}
steps:
  - Ana empowers Escaped Grayback
expect:
  Escaped Grayback: {at: trash, empowered: false}
