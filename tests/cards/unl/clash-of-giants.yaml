title: Two of Bo's own units strike each other
players:
  Ana: {}
  Bo:
    base: [{might: 6, id: big}]
    at: {left: [{might: 4, id: small}]}
steps:
  - Ana plays Clash of Giants targeting big and small
expect:
  big: {damage: 4}
  small: {at: trash}
---
title: With one unit gone the other takes nothing
players:
  Ana:
    base: [{might: 5, id: ally}]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Clash of Giants targeting ally, foe
  - Bo responds with Retreat targeting foe
expect:
  ally: {damage: 0}
