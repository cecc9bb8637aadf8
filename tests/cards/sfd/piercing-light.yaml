title: The second target may be in base but must be a different unit
players:
  Ana:
    hand: [Piercing Light]
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Piercing Light targeting guard and guard
  - illegal: Ana plays Piercing Light targeting foe
  - Ana plays Piercing Light targeting guard and foe
expect:
  guard: {damage: 2}
  foe: {damage: 2}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Repeated, with the second target skipped once
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Piercing Light targeting guard and foe then guard with Repeat
expect:
  guard: {damage: 4}
  foe: {damage: 2}
  Ana: {paid: {energy: 4, power: 2}}
---
title: The second hit lands although the first target has fled
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: first}]}, base: [{might: 2, id: second}]}
steps:
  - Ana plays Piercing Light targeting first and second
  - Bo responds with Flash targeting first
expect:
  first: {at: base, damage: 0}
  second: {at: trash}
