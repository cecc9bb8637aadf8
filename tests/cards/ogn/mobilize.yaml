title: It adds an exhausted rune
players:
  Ana: {runes: {Body: 3}}
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {channeled: 1, runes: 4, ready_runes: 1, drew: 0}
---
title: With all twelve runes out it draws
players:
  Ana: {runes: {Body: 12}}
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {channeled: 0, drew: 1}
