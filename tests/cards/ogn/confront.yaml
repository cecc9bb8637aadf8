title: It draws, and every unit Ana plays that turn arrives ready
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Confront
  - Ana plays Shipyard Skulker
  - Ana plays Playful Phantom
  - check:
      Shipyard Skulker: {exhausted: false}
      Playful Phantom: {exhausted: false}
      Ana: {drew: 1}
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Vanguard Sergeant
expect:
  Vanguard Sergeant: {exhausted: true}
  Confront: {has: [Action]}
---
title: A stolen unit is not played, so it stays exhausted
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard, exhausted: true}]}}
steps:
  - Ana plays Confront
  - Ana plays Possession targeting guard
expect:
  guard: {exhausted: true}
