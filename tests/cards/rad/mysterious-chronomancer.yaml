title: Two cards are seen and may both be recycled
players:
  Ana:
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Mysterious Chronomancer
choices:
  - Ana picks Cleave and Gust for Mysterious Chronomancer
expect:
  Ana: {deck_top: [Flash], drew: 0}
  Mysterious Chronomancer: {has: [Disarm 2]}
---
title: Mysterious Chronomancer takes 2 Might from a defender by attacking
players:
  Ana: {base: [Mysterious Chronomancer]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Mysterious Chronomancer to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
