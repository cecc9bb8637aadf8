title: The extra Might comes before the blows and lasts the turn
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Gentlemen's Duel targeting ally and guard
  - resolve chain
  - check:
      ally: {might: 5, damage: 4}
      guard: {at: trash}
  - Ana ends the turn
expect:
  ally: {at: base, might: 2}
  Gentlemen's Duel: {has: [Action]}
---
title: The Might stays though the enemy has fled
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Gentlemens Duel targeting scout, guard
  - Bo responds with Retreat targeting guard
expect:
  scout: {might: 5, damage: 0}
