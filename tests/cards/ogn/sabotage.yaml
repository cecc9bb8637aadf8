title: Bo shows his hand and loses the spell, since units are safe
players:
  Ana: {}
  Bo: {hand: [Cleave, Shipyard Skulker]}
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Cleave: {at: deck}
  Shipyard Skulker: {at: hand}
  Bo: {revealed: [Cleave, Shipyard Skulker]}
---
title: A hand of units loses nothing
players:
  Ana: {}
  Bo: {hand: [Shipyard Skulker]}
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Shipyard Skulker: {at: hand}
