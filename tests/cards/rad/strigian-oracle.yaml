title: Exhausting it to move gives a Predict
players:
  Ana:
    base: [Strigian Oracle]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana moves Strigian Oracle to left
choices:
  - Ana picks Cleave for Strigian Oracle
expect:
  Ana: {deck_top: [Gust]}
---
title: Entering exhausted does not
players:
  Ana:
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Strigian Oracle
expect:
  Ana: {deck_top: [Cleave]}
