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
---
title: It doesn't switch on its own Legion
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sun Disc
  - illegal: Ana activates Sun Disc
expect:
  Sun Disc: {exhausted: false}
---
title: A token can be the next unit, and only the first of several
players:
  Ana: {base: [Sun Disc], legend: Herald of the Arcane, cards_played: 1}
  Bo: {}
steps:
  - Ana activates Sun Disc
  - Ana activates legend
  - Ana plays Shipyard Skulker
expect:
  Recruit: {exhausted: false}
  Shipyard Skulker: {exhausted: true}
