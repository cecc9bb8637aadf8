title: A Mighty top card is drawn and a smaller one recycled
players:
  Ana:
    base: [Raving Witness]
    deck: [Playful Phantom, Vanguard Sergeant, Gust]
  Bo: {}
steps:
  - Ana moves Raving Witness to left
  - settle
  - Ana plays Flash targeting Raving Witness
expect:
  Playful Phantom: {at: hand}
  Vanguard Sergeant: {at: deck}
  Ana: {drew: 1, deck_top: [Gust]}
---
title: A spell is never Mighty
players:
  Ana:
    base: [Raving Witness]
    deck: [Supernova]
  Bo: {}
steps:
  - Ana moves Raving Witness to left
expect:
  Ana: {drew: 0}
  Supernova: {at: deck}
