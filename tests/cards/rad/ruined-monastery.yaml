title: A conquest trades a card for an exhausted rune
battlefields: {left: Ruined Monastery}
players:
  Ana:
    runes: {Fury: 1}
    base: [{might: 2, id: scout}]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Ruined Monastery
expect:
  Cleave: {at: trash}
  Ana: {runes: 2, ready_runes: 1}
---
title: Declining does neither
battlefields: {left: Ruined Monastery}
players:
  Ana:
    base: [{might: 2, id: scout}]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana declines Ruined Monastery
expect:
  Cleave: {at: hand}
  Ana: {channeled: 0}
---
title: The discard is no cost, so an empty hand still channels
battlefields: {left: Ruined Monastery}
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves ally to left
choices:
  - Ana accepts Ruined Monastery
expect:
  Ana: {channeled: 1}
