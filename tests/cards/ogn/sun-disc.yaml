title: After another card, one unit arrives ready and the next doesn't
players:
  Ana: {cards_played: 1, base: [Sun Disc]}
  Bo: {}
steps:
  - Ana activates Sun Disc
  - Ana plays Shipyard Skulker
  - Ana plays Playful Phantom
expect:
  Sun Disc: {exhausted: true}
  Shipyard Skulker: {exhausted: false}
  Playful Phantom: {exhausted: true}
---
title: With no card played it can't be used
players:
  Ana: {base: [Sun Disc]}
  Bo: {}
steps:
  - illegal: Ana activates Sun Disc
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {exhausted: true}
