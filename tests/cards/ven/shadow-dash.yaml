title: A pair of hers gains Might as the enemy is dragged in
players:
  Ana:
    at: {left: [{might: 2, id: holder}, {might: 2, id: ally}]}
    hand: [Shadow Dash]
  Bo:
    base: [{might: 1, id: guard}]
steps:
  - illegal: Ana plays Shadow Dash targeting guard to right
  - Ana plays Shadow Dash targeting guard to left
  - resolve
  - check:
      guard: {at: left, might: 1}
expect:
  holder: {might: 3}
  ally: {might: 3}
  guard: {at: trash}
---
title: Through Flow, a lone unit gains nothing
players:
  Ana:
    trash: [Shadow Dash]
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 1, id: guard}]
steps:
  - Ana plays Shadow Dash from trash targeting guard to left with Flow
expect:
  holder: {might: 2}
  guard: {at: trash}
  Shadow Dash: {at: banishment}
  Ana: {paid: {energy: 5, power: 2}}
