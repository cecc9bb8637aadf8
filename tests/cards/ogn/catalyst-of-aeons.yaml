title: It adds two exhausted runes
players:
  Ana: {runes: {Body: 4}}
  Bo: {}
steps:
  - Ana plays Catalyst of Aeons
expect:
  Ana: {channeled: 2, runes: 6, ready_runes: 0, drew: 0}
---
title: With one rune left, Ana gets it and a card
players:
  Ana: {runes: {Body: 11}}
  Bo: {}
steps:
  - Ana plays Catalyst of Aeons
expect:
  Ana: {channeled: 1, drew: 1}
