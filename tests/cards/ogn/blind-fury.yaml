title: Ana gets Bo's top card for free
players:
  Ana: {}
  Bo: {deck: [Playful Phantom]}
steps:
  - Ana plays Blind Fury
expect:
  Playful Phantom: {at: Ana's base, controller: Ana}
  Ana: {paid: {energy: 4, power: 2}}
  Bo: {revealed: [Playful Phantom]}
  Blind Fury: {has: [Action]}
---
title: The card she passes over goes under its deck
players:
  Ana: {}
  Bo: {deck: [Playful Phantom]}
  Cy: {deck: [Shipyard Skulker, Cleave]}
steps:
  - Ana plays Blind Fury
choices:
  - Ana picks Playful Phantom for Blind Fury
expect:
  Playful Phantom: {controller: Ana}
  Shipyard Skulker: {at: deck}
  Cy: {deck_top: [Cleave]}
