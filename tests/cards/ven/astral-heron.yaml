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
---
title: It can be the first card itself
players:
  Ana: {at: {left: [{might: 1, id: keeper}]}}
  Bo: {}
steps:
  - Ana plays Astral Heron to left
  - Ana plays Vengeance targeting keeper
expect:
  Ana: {paid: {energy: 9, power: 0}}
---
title: A card played before the position was the first
players:
  Ana: {at: {left: [Astral Heron]}, cards_played: 1}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Mega-Mech
expect:
  Ana: {paid: {energy: 10, power: 0}}
---
title: A token does not use up the discount
players:
  Ana: {at: {left: [Astral Heron]}, base: [Assembly Rig], trash: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Ana activates Assembly Rig
  - Ana plays Mega-Mech
expect:
  Ana: {paid: {energy: 8, power: 1}}
