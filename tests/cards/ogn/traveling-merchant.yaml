title: Its move discards first and draws afterwards
players:
  Ana: {base: [Traveling Merchant], hand: [Cleave], deck: [Gust]}
  Bo: {}
steps:
  - Ana moves Traveling Merchant to left
expect:
  Cleave: {at: trash}
  Gust: {at: hand}
---
title: Another unit's move does nothing
players:
  Ana: {base: [Traveling Merchant, {might: 2, id: scout}], hand: [Cleave]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Cleave: {at: hand}
  Ana: {drew: 0}
