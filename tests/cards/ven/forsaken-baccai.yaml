title: Behind on runes before channeling, it grows for the turn
phase: start
players:
  Ana:
    base: [Forsaken Baccai]
    runes: {Fury: 3}
  Bo:
    runes: {Calm: 4}
steps:
  - settle
  - check:
      Forsaken Baccai: {might: 3}
  - Ana ends the turn
expect:
  Forsaken Baccai: {might: 2}
---
title: Level on runes, it does not
phase: start
players:
  Ana:
    base: [Forsaken Baccai]
    runes: {Fury: 4}
  Bo:
    runes: {Calm: 4}
steps:
  - settle
expect:
  Forsaken Baccai: {might: 2}
