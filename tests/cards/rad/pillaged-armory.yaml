title: It buffs on arrival and on a conquest there, but not elsewhere
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: scout}, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Pillaged Armory to left
  - Ana moves raider to left
  - settle
  - Ana moves scout to right
choices:
  - Ana targets ally with Pillaged Armory
  - Ana targets raider with Pillaged Armory
expect:
  ally: {buffed: true}
  raider: {buffed: true}
  scout: {buffed: false}
  Pillaged Armory: {has: [Deploy]}
---
title: Pillaged Armory dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Pillaged Armory]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Pillaged Armory: {at: trash}
  Bo: {points: 1}
