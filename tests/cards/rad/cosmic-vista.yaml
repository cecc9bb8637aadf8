title: Holding with all twelve runes out is worth an extra point
phase: start
battlefields: {left: Cosmic Vista}
players:
  Ana:
    runes: {Fury: 12}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 2}
---
title: One rune still in the deck spoils it
phase: start
battlefields: {left: Cosmic Vista}
players:
  Ana:
    runes: {Fury: 11}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 1}
---
title: The extra point can be the last
phase: start
battlefields: {left: Cosmic Vista}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    points: 6
    runes: {Fury: 12}
  Bo: {}
steps:
  - settle
expect:
  game: {winner: Ana}
