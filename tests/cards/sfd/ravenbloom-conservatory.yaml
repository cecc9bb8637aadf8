title: The defender takes a revealed spell
battlefields: {left: Ravenbloom Conservatory}
players:
  Ana:
    base: [{might: 1, id: raider}]
    deck: [Flash]
  Bo:
    at: {left: [{might: 2, id: guard}]}
    deck: [Cleave]
steps:
  - Ana moves raider to left
expect:
  Cleave: {at: hand}
  Flash: {at: deck}
  Bo: {revealed: [Cleave]}
---
title: A revealed unit goes to the bottom
battlefields: {left: Ravenbloom Conservatory}
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
    deck: [Shipyard Skulker, Gust]
steps:
  - Ana moves raider to left
expect:
  Shipyard Skulker: {at: deck}
  Bo: {deck_top: [Gust]}
---
title: The card is put in hand, not drawn
battlefields: {left: Ravenbloom Conservatory}
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}, deck: [Cleave]}
steps:
  - Ana moves raider to left
expect:
  Bo: {hand: 1, drew: 0}
