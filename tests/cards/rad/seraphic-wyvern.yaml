title: Her channeling brings one more rune, exhausted, and the opponent's does not
phase: start
players:
  Ana:
    runes: {Body: 2}
    base: [Seraphic Wyvern]
  Bo: {}
steps:
  - settle
  - check:
      Ana: {channeled: 3, runes: 5, ready_runes: 4}
  - Ana ends the turn
expect:
  Bo: {channeled: 2}
---
title: Two Wyverns add two runes
phase: start
players:
  Ana:
    base: [{card: Seraphic Wyvern, count: 2}]
    runes: {Body: 2}
  Bo: {}
steps:
  - settle
expect:
  Ana: {channeled: 4, ready_runes: 4}
