title: The top card can be sent away before a reveal
players:
  Ana:
    base: [Void Hatchling]
    at: {left: [Apprentice Smith]}
    deck: [Cleave, Doran's Blade, Gust]
  Bo: {}
steps:
  - Ana moves Apprentice Smith to base
expect:
  Cleave: {at: deck}
sometimes:
  - {Doran's Blade: {at: hand}, Ana: {deck_top: [Gust]}}
  - {Ana: {drew: 0, deck_top: [Doran's Blade]}}
---
title: It does not help an opponent's reveal
players:
  Ana:
    at: {left: [Apprentice Smith]}
    deck: [Cleave, Doran's Blade]
  Bo:
    base: [Void Hatchling]
steps:
  - Ana moves Apprentice Smith to base
expect:
  Ana: {drew: 0, deck_top: [Doran's Blade]}
