title: Her conquest gives a card or an exhausted rune, never both
players:
  Ana: {base: [Qiyana Victorious], runes: {Body: 1}}
  Bo: {}
steps:
  - Ana moves Qiyana Victorious to left
expect:
  Ana: {points: 1, ready_runes: 1}
  Qiyana Victorious: {has: [Deflect]}
sometimes:
  - {Ana: {drew: 1, channeled: 0}}
  - {Ana: {drew: 0, channeled: 1}}
never:
  - {Ana: {drew: 1, channeled: 1}}
  - {Ana: {drew: 0, channeled: 0}}
---
title: The option is picked by its number
players:
  Ana: {base: [Qiyana Victorious]}
  Bo: {}
steps:
  - Ana moves Qiyana Victorious to left
choices:
  - Ana picks mode 2 for Qiyana Victorious
expect:
  Ana: {channeled: 1, drew: 0}
