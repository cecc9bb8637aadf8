title: One Chaos cracks it open for a card and an exhausted rune
players:
  Ana: {base: [Treasure Trove], runes: {Chaos: 2}}
  Bo: {}
steps:
  - Ana activates Treasure Trove
expect:
  Treasure Trove: {at: trash}
  Ana: {paid: {energy: 0, power: 1}, drew: 1, channeled: 1, runes: 2}
---
title: Going back to hand pays out too
players:
  Ana: {base: [Treasure Trove, Pack of Wonders], runes: {Chaos: 2}}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Treasure Trove
expect:
  Treasure Trove: {at: hand}
  Ana: {drew: 1, runes: 3, ready_runes: 2}
---
title: Killed as a cost, it still pays out
players:
  Ana: {base: [Treasure Trove, Malzahar Fanatic]}
  Bo: {}
steps:
  - Ana activates Malzahar Fanatic
choices:
  - Ana picks Treasure Trove for Malzahar Fanatic
expect:
  Ana: {drew: 1, channeled: 1}
