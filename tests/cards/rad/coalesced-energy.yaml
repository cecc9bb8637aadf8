title: Her runes are reset to four exhausted ones on her turn only
players:
  Ana:
    runes: {Fury: 7}
    base: [Coalesced Energy]
  Bo:
    runes: {Calm: 1}
steps:
  - Ana ends the turn
  - settle
  - check:
      Ana: {runes: 4, ready_runes: 0, channeled: 4}
      Bo: {runes: 3}
  - Bo ends the turn
expect:
  Ana: {runes: 6, channeled: 6}
---
title: With two of them she still ends on four runes
players:
  Ana:
    base: [{card: Coalesced Energy, count: 2}]
    runes: {Fury: 7}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {runes: 4, ready_runes: 0, channeled: 8}
