title: From a battlefield she denies the point but not the conquest
players:
  Ana:
    base: [Plundering Poro]
  Bo:
    at: {right: [Tianna Crownguard]}
steps:
  - Ana moves Plundering Poro to left
  - settle
  - Ana ends the turn
expect:
  left: {controller: Ana}
  Ana: {points: 0, controls: {Gold: 1}}
  Bo: {points: 1}
---
title: From base she denies nothing
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [Tianna Crownguard]
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 1}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Tianna Crownguard]
  Bo: {}
expect:
  Tianna Crownguard: {has: [Deflect]}
---
title: The card drawn in place of a final point is still drawn
players:
  Ana: {base: [{might: 2, id: scout}], points: 7}
  Bo: {at: {right: [Tianna Crownguard]}}
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 7, drew: 1}
