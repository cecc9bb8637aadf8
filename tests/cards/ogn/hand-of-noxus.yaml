title: It makes 1 Energy, but only after a card
players:
  Ana: {legend: Hand of Noxus, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana activates legend
  - Ana plays Cleave targeting ally
  - Ana responds by activating legend
  - stop
expect:
  Hand of Noxus: {exhausted: true}
  Ana: {pool: {energy: 1}}
  game: {chain: [Cleave]}
---
title: It can't pay for the turn's first card
players:
  Ana: {legend: Hand of Noxus, runes: {Fury: 1}}
  Bo: {}
steps:
  - illegal: Ana plays Legion Rearguard using legend
expect:
  Legion Rearguard: {at: hand}
