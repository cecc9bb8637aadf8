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
