title: Three cards from the trash and 1 Energy buy a card
players:
  Ana: {base: [Garbage Grabber], trash: [Cleave, Gust, Charm]}
  Bo: {}
steps:
  - Ana activates Garbage Grabber
expect:
  Garbage Grabber: {exhausted: true}
  Cleave: {at: deck}
  Ana: {drew: 1, trash: 0, paid: {energy: 1, power: 0}}
---
title: Two cards are too few
players:
  Ana: {base: [Garbage Grabber], trash: [Cleave, Gust]}
  Bo: {}
steps:
  - illegal: Ana activates Garbage Grabber
expect:
  Ana: {drew: 0, trash: 2}
