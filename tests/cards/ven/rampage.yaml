title: Unpaid, the two trade blows as they are
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Rampage targeting ally and foe
expect:
  ally: {at: trash}
  foe: {damage: 3}
  Ana: {paid: {energy: 3, power: 0}}
---
title: The extra Power turns the fight
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    base: [{might: 4, id: foe}]
steps:
  - Ana plays Rampage with the additional cost targeting ally and foe
expect:
  ally: {might: 5, damage: 4}
  foe: {at: trash}
  Ana: {paid: {energy: 3, power: 1}}
---
title: With the enemy gone the friend keeps its bonus
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - Ana plays Rampage with the additional cost targeting ally and foe
  - Bo responds with Retreat targeting foe
expect:
  ally: {might: 4, damage: 0}
