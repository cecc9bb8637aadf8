title: It cannot be used on arrival
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Scryer's Bloom
  - illegal: Ana activates Scryer's Bloom
expect:
  Scryer's Bloom: {at: base, exhausted: true}
---
title: Cashing it in filters the deck, draws and earns XP
players:
  Ana:
    base: [Scryer's Bloom]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana activates Scryer's Bloom
choices:
  - Ana picks Cleave and Gust for Scryer's Bloom
expect:
  Scryer's Bloom: {at: trash}
  Flash: {at: hand}
  Ana: {drew: 1, xp: 1, paid: {energy: 1, power: 0}}
