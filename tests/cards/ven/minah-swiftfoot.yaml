title: The first mode makes everyone discard
players:
  Ana:
    base: [Minah Swiftfoot]
    hand: [Cleave]
  Bo:
    hand: [Gust]
steps:
  - Ana moves Minah Swiftfoot to left
choices:
  - Ana picks mode 1 for Minah Swiftfoot
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {drew: 0}
---
title: The second makes everyone draw, and going home does nothing
players:
  Ana:
    base: [Minah Swiftfoot]
  Bo: {}
steps:
  - Ana moves Minah Swiftfoot to left
  - settle
  - Ana plays Flash targeting Minah Swiftfoot
choices:
  - Ana picks mode 2 for Minah Swiftfoot
expect:
  Minah Swiftfoot: {at: base}
  Ana: {drew: 1, hand: 1}
  Bo: {drew: 1, hand: 1}
