title: The chosen unit escapes one death, and not a second
players:
  Ana: {base: [{might: 2, id: foe}]}
  Bo: {at: {left: [{might: 3, id: guard}]}, hand: [Highlander]}
steps:
  - Ana plays Hextech Ray targeting guard
  - illegal: Bo responds with Highlander targeting foe
  - Bo responds with Highlander targeting guard
  - resolve chain
  - check:
      guard: {at: base, exhausted: true, damage: 0}
  - Ana plays Vengeance targeting guard
expect:
  guard: {at: trash}
  Highlander: {has: [Reaction]}
---
title: The protection lapses with the turn
players:
  Ana: {at: {left: [{might: 3, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Highlander targeting ally
  - Ana ends the turn
  - Bo plays Hextech Ray targeting ally
expect:
  ally: {at: trash}
