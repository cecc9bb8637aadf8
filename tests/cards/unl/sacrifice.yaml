title: Only the Mighty unit can pay
players:
  Ana:
    base: [{might: 5, id: big}, {might: 4, id: small}]
    runes: {Order: 1}
  Bo: {}
steps:
  - Ana plays Sacrifice
expect:
  big: {at: trash}
  small: {at: base}
  Ana: {drew: 2, runes: 2, ready_runes: 0}
  Sacrifice: {has: [Reaction]}
---
title: Unplayable without a Mighty friend
players:
  Ana:
    base: [{might: 4, id: small}]
    hand: [Sacrifice]
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - illegal: Ana plays Sacrifice
expect:
  Ana: {drew: 0}
---
title: A saved unit still pays
players:
  Ana:
    base: [{might: 5, id: giant}, Zhonya's Hourglass]
  Bo: {}
steps:
  - Ana plays Sacrifice
expect:
  giant: {at: base}
  Ana: {drew: 2, channeled: 1}
