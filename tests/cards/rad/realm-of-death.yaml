title: The Mights shift before the two trade blows
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    base: [{might: 6, id: giant}]
steps:
  - Ana plays Realm of Death targeting giant and ally
expect:
  giant: {at: trash}
  ally: {at: base, might: 5, damage: 4}
---
title: With the enemy gone the friend still grows
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Realm of Death targeting foe, ally
  - Bo responds with Retreat targeting foe
expect:
  ally: {might: 4, damage: 0}
---
title: An enemy below zero deals nothing
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Realm of Death targeting foe, ally
expect:
  ally: {damage: 0}
  foe: {at: trash}
