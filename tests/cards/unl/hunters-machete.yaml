title: The wearer gains Might and hunts
players:
  Ana:
    base: [Hunter's Machete, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Hunter's Machete to ally
  - Ana moves ally to left
expect:
  ally: {might: 4, has: [Hunt]}
  Ana: {xp: 1, paid: {energy: 0, power: 1}}
---
title: Its Hunt adds to the wearer's own
players:
  Ana:
    base: [{card: Voracious Gromp, equipment: [Hunter's Machete]}]
  Bo: {}
steps:
  - Ana moves Voracious Gromp to left
expect:
  Ana: {xp: 4}
