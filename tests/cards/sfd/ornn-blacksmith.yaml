title: On arrival he finds a gear among four cards
players:
  Ana:
    deck: [Cleave, Gust, Flash, Seal of Rage, Doran's Blade]
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
choices:
  - Ana picks Seal of Rage for Ornn Blacksmith
expect:
  Seal of Rage: {at: hand}
  Ana: {drew: 1, deck_top: [Doran's Blade]}
---
title: A hold that finds no gear recycles all four
phase: start
players:
  Ana:
    at: {left: [Ornn Blacksmith]}
    deck: [Cleave, Gust, Flash, Shipyard Skulker, Doran's Blade]
  Bo: {}
steps:
  - settle
expect:
  Doran's Blade: {at: hand}
  Cleave: {at: deck}
  Shipyard Skulker: {at: deck}
  Ana: {drew: 1}
