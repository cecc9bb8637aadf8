title: A unit shown from hand sets the damage
players:
  Ana:
    hand: [Primordial Roar, Mega-Mech]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar targeting giant showing off Mega-Mech
expect:
  giant: {damage: 8}
  Mega-Mech: {at: hand}
---
title: A unit on the board counts as it was when shown
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar targeting giant showing off ally
  - Bo responds with Stupefy targeting ally
expect:
  giant: {damage: 4}
---
title: Showing nothing deals nothing
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar targeting giant
expect:
  giant: {damage: 0}
---
title: A stand-in shown from the board sets the damage
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    base: [{might: 9, id: foe}]
steps:
  - Ana plays Primordial Roar targeting foe showing off ally
  - Bo responds with Eclipse targeting ally
expect:
  foe: {damage: 4}
