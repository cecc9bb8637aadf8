title: Dying lets Ana recycle the second card and keep the first
players:
  Ana:
    base: [Dramatic Visionary]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Dramatic Visionary
choices:
  - Ana picks Gust for Dramatic Visionary
expect:
  Dramatic Visionary: {at: trash}
  Ana: {deck_top: [Cleave, Flash], drew: 0}
---
title: Both cards can be kept, in the other order
players:
  Ana:
    base: [Dramatic Visionary]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Dramatic Visionary
choices:
  - Ana picks nothing for Dramatic Visionary
  - Ana picks Gust, Cleave for Dramatic Visionary
expect:
  Ana: {deck_top: [Gust, Cleave]}
