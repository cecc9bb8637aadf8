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
