title: Draws on arrival, and its death shows a hand and gives XP
players:
  Ana: {}
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Scuttle Crab
  - resolve
  - check: {Ana: {drew: 1, xp: 0}, Scuttle Crab: {at: base, might: 0}}
  - Ana plays Vengeance targeting Scuttle Crab
expect:
  Ana: {xp: 1}
  Bo: {xp: 0, revealed: [Cleave]}
---
title: The opponent may be named as a pick
players:
  Ana:
    base: [Scuttle Crab]
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Vengeance targeting Scuttle Crab
choices:
  - Ana picks Bo for Scuttle Crab
expect:
  Ana: {xp: 1}
  Bo: {revealed: [Cleave]}
