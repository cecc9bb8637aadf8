title: Recycling a unit uncovers a spell, which is drawn
players:
  Ana:
    base: [Diana Lunari]
    deck: [Shipyard Skulker, Cleave, Gust]
  Bo: {}
steps:
  - Ana moves Diana Lunari to left
choices:
  - Ana accepts Diana Lunari
  - Ana picks Shipyard Skulker for Diana Lunari
expect:
  Cleave: {at: hand}
  Ana: {drew: 1, paid: {energy: 1, power: 0}, deck_top: [Gust]}
---
title: A unit is revealed but stays on top
players:
  Ana:
    base: [Diana Lunari]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana moves Diana Lunari to left
choices:
  - Ana accepts Diana Lunari
  - Ana picks nothing for Diana Lunari
expect:
  Ana: {drew: 0, deck_top: [Shipyard Skulker], revealed: [Shipyard Skulker]}
---
title: A showdown elsewhere offers nothing
players:
  Ana:
    base: [{might: 2, id: scout}]
    deck: [Cleave]
    at: {right: [Diana Lunari]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 0, paid: {energy: 0, power: 0}}
---
title: As a defender she may pay too
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [Diana Lunari]}
    deck: [Cleave]
steps:
  - Ana moves raider to left
choices:
  - Bo accepts Diana Lunari
  - Bo picks nothing for Diana Lunari
expect:
  Cleave: {at: hand}
