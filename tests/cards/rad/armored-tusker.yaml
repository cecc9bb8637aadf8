title: A move deals its whole Shield to a unit at a battlefield
players:
  Ana:
    base: [Armored Tusker]
  Bo:
    at: {right: [{might: 9, id: giant}]}
steps:
  - Ana plays Block targeting Armored Tusker
  - Ana moves Armored Tusker to left
choices:
  - Ana targets giant with Armored Tusker
expect:
  giant: {damage: 6}
---
title: The damage is optional
players:
  Ana:
    base: [Armored Tusker]
  Bo:
    at: {right: [{might: 9, id: giant}]}
steps:
  - Ana moves Armored Tusker to left
choices:
  - Ana declines Armored Tusker
expect:
  giant: {damage: 0}
  Armored Tusker: {has: [Shield 3, Tank]}
---
title: Bounced in response, it has no Shield to deal
players:
  Ana:
    base: [Armored Tusker]
  Bo:
    at: {right: [{might: 5, id: guard}]}
steps:
  - Ana moves Armored Tusker to left
  - Ana responds with Retreat targeting Armored Tusker
choices:
  - Ana targets guard with Armored Tusker
expect:
  guard: {damage: 0}
