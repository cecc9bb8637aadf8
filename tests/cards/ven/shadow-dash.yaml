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
---
title: With the enemy gone, the pair gains nothing
players:
  Ana: {at: {left: [{might: 2, id: first}, {might: 2, id: second}]}}
  Bo: {base: [{might: 1, id: foe}]}
steps:
  - Ana plays Shadow Dash targeting foe to left
  - Bo responds with Retreat targeting foe
expect:
  first: {might: 2}
---
title: An enemy that cannot be moved still leaves the pair its Might
players:
  Ana: {at: {left: [{might: 2, id: first}, {might: 2, id: second}]}}
  Bo: {base: [{might: 1, id: foe, equipment: [Jagged Cutlass]}]}
steps:
  - Ana plays Shadow Dash targeting foe to left
expect:
  first: {might: 3}
  foe: {at: base}
