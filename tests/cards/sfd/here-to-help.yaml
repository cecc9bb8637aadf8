title: A unit arrives at your battlefield for three less
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Here to Help, Playful Phantom]
  Bo: {}
steps:
  - Ana plays Here to Help
choices:
  - Ana picks Playful Phantom for Here to Help
expect:
  Playful Phantom: {at: left}
  Ana: {paid: {energy: 4, power: 1}}
---
title: With no battlefield of yours nothing arrives
players:
  Ana:
    hand: [Here to Help, Playful Phantom]
  Bo: {}
steps:
  - Ana plays Here to Help
expect:
  Playful Phantom: {at: hand}
  Ana: {paid: {energy: 2, power: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Here to Help]
  Bo: {}
expect:
  Here to Help: {has: [Hidden, Action]}
---
title: From facedown the unit must join that battlefield
players:
  Ana: {at: {left: [{might: 1, id: near}], right: [{might: 1, id: far}]}, hidden: {left: Here to Help}, hand: [Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Here to Help from hidden
choices:
  - Ana picks Mega-Mech for Here to Help
expect:
  Mega-Mech: {at: left}
  Ana: {paid: {energy: 4, power: 0}}
