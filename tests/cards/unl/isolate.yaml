title: Leaving one enemy behind draws a card
players:
  Ana:
    hand: [Isolate]
  Bo:
    base: [{might: 2, id: home}]
    at: {left: [{might: 2, id: foe}, {might: 2, id: other}]}
steps:
  - illegal: Ana plays Isolate targeting home
  - Ana plays Isolate targeting foe
expect:
  foe: {at: base}
  Ana: {drew: 1}
---
title: Leaving two, or none, draws nothing
players:
  Ana:
    hand: [{card: Isolate, id: hero}, {card: Isolate, id: again}]
  Bo:
    hand: []
    at: {left: [{might: 2, id: foe}, {might: 2, id: other}, {might: 2, id: lancer}], right: [{might: 2, id: lone}]}
steps:
  - Ana plays hero targeting foe
  - Ana plays again targeting lone
expect:
  foe: {at: base}
  lone: {at: base}
  Ana: {drew: 0}
---
title: With the target gone there is no card
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 2, id: other}]}
steps:
  - Ana plays Isolate targeting guard
  - Bo responds with Flash targeting guard
expect:
  Ana: {drew: 0}
---
title: A lone unit that cannot leave is still alone there
players:
  Ana: {}
  Bo:
    at: {left: [Determined Sentry]}
steps:
  - Ana plays Isolate targeting Determined Sentry
expect:
  Ana: {drew: 1}
  Determined Sentry: {at: left}
