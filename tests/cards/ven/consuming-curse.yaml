title: Two damage with no copy in Ana's trash
players:
  Ana:
    hand: [Consuming Curse]
  Bo:
    base: [{might: 6, id: home}]
    at: {left: [{might: 6, id: foe}]}
steps:
  - illegal: Ana plays Consuming Curse targeting home
  - Ana plays Consuming Curse targeting foe
expect:
  foe: {damage: 2}
  Consuming Curse: {has: [Action]}
---
title: Ana's two spent copies add two, and Bo's copy adds nothing
players:
  Ana:
    hand: [{card: Consuming Curse, id: hero}]
    trash: [Consuming Curse, Consuming Curse, Cleave]
  Bo:
    trash: [Consuming Curse]
    at: {left: [{might: 6, id: foe}]}
steps:
  - Ana plays hero targeting foe
expect:
  foe: {damage: 4}
---
title: Its own Bonus Damage adds to a battlefield's
battlefields: {left: Void Gate}
players:
  Ana: {trash: [{card: Consuming Curse, id: spent}], hand: [{card: Consuming Curse, id: fresh}]}
  Bo: {at: {left: [{might: 9, id: foe}]}}
steps:
  - Ana plays fresh targeting foe
expect:
  foe: {damage: 4}
