title: Only the card after the first is discounted
players:
  Ana:
    at: {left: [Astral Heron]}
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Cleave targeting foe
  - Ana plays Vengeance targeting foe
  - settle
  - check:
      Ana: {paid: {energy: 3, power: 0}}
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 6, power: 0}}
---
title: No discount from the base
players:
  Ana:
    base: [Astral Heron]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Cleave targeting foe
  - Ana plays Vengeance targeting foe
expect:
  Ana: {paid: {energy: 5, power: 2}}
