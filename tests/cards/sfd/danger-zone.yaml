title: Repeated, your Mechs gain two for the turn
players:
  Ana:
    base: [Mega-Mech, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe, tags: [Mech]}]
steps:
  - Ana plays Danger Zone with Repeat
  - resolve
  - check: {Mega-Mech: {might: 10}, ally: {might: 2}, foe: {might: 2}}
  - Ana ends the turn
expect:
  Mega-Mech: {might: 8}
  Ana: {paid: {energy: 2, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Danger Zone]
  Bo: {}
expect:
  Danger Zone: {has: [Reaction]}
