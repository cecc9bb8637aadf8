title: Waking up gives two Might for the turn
phase: start
players:
  Ana:
    base: [{card: Fretful Feline, exhausted: true}]
  Bo: {}
steps:
  - settle
  - check:
      Fretful Feline: {might: 7}
  - Ana ends the turn
expect:
  Fretful Feline: {might: 5}
---
title: Already ready, it gains nothing
players:
  Ana:
    base: [Fretful Feline]
  Bo: {}
steps:
  - Ana plays Wallop targeting Fretful Feline
expect:
  Fretful Feline: {might: 5}
---
title: Entering ready is not becoming ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Confront
  - Ana plays Fretful Feline
expect:
  Fretful Feline: {exhausted: false, might: 5}
