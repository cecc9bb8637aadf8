title: Three damage without the discard, at a battlefield only
players:
  Ana:
    hand: [Ruthless Strike]
  Bo:
    base: [{might: 6, id: home}]
    at: {left: [{might: 6, id: foe}]}
steps:
  - illegal: Ana plays Ruthless Strike targeting home
  - Ana plays Ruthless Strike targeting foe
expect:
  foe: {damage: 3}
  Ruthless Strike: {has: [Action]}
---
title: Five with it
players:
  Ana:
    hand: [Ruthless Strike, Cleave]
  Bo:
    at: {left: [{might: 6, id: foe}]}
steps:
  - Ana plays Ruthless Strike with the additional cost targeting foe
expect:
  foe: {damage: 5}
  Cleave: {at: trash}
  Ana: {paid: {energy: 3, power: 0}}
---
title: A thief gets the benefit of the discard
players:
  Ana: {at: {right: [{might: 6, id: ally}]}, hand: [Ruthless Strike, Cleave]}
  Bo: {at: {left: [{might: 6, id: foe}]}}
steps:
  - Ana plays Ruthless Strike targeting foe with the additional cost
  - Bo responds with Mystic Reversal targeting Ruthless Strike
choices:
  - Bo targets ally with Ruthless Strike
expect:
  ally: {damage: 5}
