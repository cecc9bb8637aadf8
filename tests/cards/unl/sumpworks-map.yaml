title: Draws for Bo's hold and conquest but not for Ana's own
players:
  Ana:
    base: [Sumpworks Map, {might: 1, id: scout}]
  Bo:
    base: [{might: 4, id: raider}]
    at: {left: [{might: 2, id: holder}]}
steps:
  - Ana moves scout to right
  - settle
  - check:
      Ana: {drew: 0}
  - Ana ends the turn
  - settle
  - check:
      Ana: {drew: 1}
  - Bo moves raider to right
expect:
  Ana: {drew: 2}
  Bo: {points: 2}
  Sumpworks Map: {has: [Reaction, Temporary]}
---
title: A point from a card's text is not a Score
phase: start
players:
  Ana:
    at: {left: [Ahri Alluring]}
  Bo:
    base: [Sumpworks Map]
steps:
  - settle
expect:
  Ana: {points: 2}
  Bo: {drew: 1}
---
title: Sumpworks Map dies as its controller's turn begins
phase: start
players:
  Ana: {base: [Sumpworks Map]}
  Bo: {}
steps:
  - settle
expect:
  Sumpworks Map: {at: trash}
