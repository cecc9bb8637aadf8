title: Full price from hand, at battlefields only
players:
  Ana:
    hand: [Drag Under]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 9, id: guard}]}
steps:
  - illegal: Ana plays Drag Under targeting foe
  - Ana plays Drag Under targeting guard
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 5, power: 1}}
---
title: Two cheaper when Void Rush plays it
players:
  Ana:
    deck: [Drag Under, Cleave]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Drag Under for Void Rush
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 3, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Drag Under]
  Bo: {}
expect:
  Drag Under: {has: [Action]}
