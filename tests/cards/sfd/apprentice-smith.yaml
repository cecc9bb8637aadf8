title: A revealed gear is drawn
players:
  Ana:
    base: [Apprentice Smith]
    deck: [Seal of Rage, Gust]
  Bo: {}
steps:
  - Ana moves Apprentice Smith to left
expect:
  Seal of Rage: {at: hand}
  Ana: {drew: 1, revealed: [Seal of Rage]}
---
title: Anything else goes to the bottom
players:
  Ana:
    at: {left: [Apprentice Smith]}
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana moves Apprentice Smith to base
expect:
  Cleave: {at: deck}
  Ana: {drew: 0, deck_top: [Gust]}
