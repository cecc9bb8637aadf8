title: An equipped unit strikes and then drops its gear
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Doran's Blade]}, {might: 2, id: pal}]
    hand: [Strike Down]
  Bo:
    base: [{might: 6, id: foe}]
steps:
  - illegal: Ana plays Strike Down targeting pal and foe
  - Ana plays Strike Down targeting ally and foe
expect:
  foe: {damage: 4}
  ally: {might: 2, damage: 0}
  Doran's Blade: {attached_to: none}
---
title: With the enemy gone the Equipment still comes off
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Doran's Blade]}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Strike Down targeting knight and foe
  - Bo responds with Retreat targeting foe
expect:
  Doran's Blade: {attached_to: none}
---
title: The Equipment to drop is its third target
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Doran's Blade, Doran's Shield]}]}
  Bo: {base: [{might: 6, id: foe}]}
steps:
  - Ana plays Strike Down targeting knight, foe and Doran's Shield
expect:
  foe: {damage: 5}
  Doran's Shield: {attached_to: none}
  knight: {might: 4}
---
title: The unit deals the damage, so a spell's bonus is not added
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Rabadon's Deathcrown, Doran's Shield]}]}
  Bo: {base: [{might: 9, id: foe}]}
steps:
  - Ana plays Strike Down targeting knight and foe
choices:
  - Ana picks Doran's Shield for Strike Down
expect:
  foe: {damage: 6}
  knight: {might: 5}
