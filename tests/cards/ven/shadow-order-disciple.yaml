title: A move lets him burn a card for Might
players:
  Ana:
    base: [Shadow Order Disciple]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana moves Shadow Order Disciple to left
choices:
  - Ana accepts Shadow Order Disciple
expect:
  Shadow Order Disciple: {might: 3}
  Cleave: {at: trash}
  Ana: {deck_top: [Gust]}
---
title: Without the burn there is no bonus
players:
  Ana:
    base: [Shadow Order Disciple]
    deck: [Cleave]
  Bo: {}
steps:
  - Ana moves Shadow Order Disciple to left
choices:
  - Ana declines Shadow Order Disciple
expect:
  Shadow Order Disciple: {might: 2}
  Cleave: {at: deck}
