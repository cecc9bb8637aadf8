title: Finding a Poro on arrival earns a buff
players:
  Ana:
    deck: [Cleave, Gust, Stalwart Poro, Flash]
  Bo: {}
steps:
  - Ana plays Ivern Nurturer
choices:
  - Ana picks Stalwart Poro for Ivern Nurturer
expect:
  Stalwart Poro: {at: hand}
  Ivern Nurturer: {buffed: true}
  Ana: {deck_top: [Flash]}
---
title: Finding a Pirate on a hold earns none
phase: start
players:
  Ana:
    at: {left: [Ivern Nurturer]}
    deck: [Shipyard Skulker, Stalwart Poro, Gust, Flash]
  Bo: {}
steps:
  - settle
choices:
  - Ana picks Shipyard Skulker for Ivern Nurturer
expect:
  Shipyard Skulker: {at: hand}
  Flash: {at: hand}
  Stalwart Poro: {at: deck}
  Ivern Nurturer: {buffed: false}
---
title: A Poro that is only looked at earns no buff
players:
  Ana:
    deck: [Stalwart Poro, Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana plays Ivern Nurturer
choices:
  - Ana picks nothing for Ivern Nurturer
expect:
  Ivern Nurturer: {buffed: false}
  Ana: {drew: 0}
