title: One Might less for the turn, and a card
players:
  Ana: {}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - Ana plays Stupefy targeting foe
  - resolve chain
  - check:
      foe: {might: 2}
  - Ana ends the turn
expect:
  foe: {might: 3}
  Ana: {drew: 1}
  Stupefy: {has: [Reaction]}
---
title: A 1-Might unit loses nothing, and Ana still draws
players:
  Ana: {}
  Bo: {base: [{might: 1, id: foe}]}
steps:
  - Ana plays Stupefy targeting foe
expect:
  foe: {might: 1}
  Ana: {drew: 1}
