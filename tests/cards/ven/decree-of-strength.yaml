title: Only the Mind card can be taken from Bo's hand
players:
  Ana: {}
  Bo:
    hand: [Stupefy, Cleave]
steps:
  - Ana plays Decree of Strength
expect:
  Stupefy: {at: deck}
  Cleave: {at: hand}
  Bo: {revealed: [Stupefy, Cleave]}
---
title: A two-domain card counts as Mind
players:
  Ana: {}
  Bo: {hand: [Arcane Shift, Cleave]}
steps:
  - Ana plays Decree of Strength targeting Bo
expect:
  Arcane Shift: {at: deck}
  Cleave: {at: hand}
