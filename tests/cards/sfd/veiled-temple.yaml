title: Conquering it readies your gear and not theirs
battlefields: {left: Veiled Temple}
players:
  Ana:
    base: [{might: 2, id: scout}, {card: Seal of Rage, exhausted: true}]
  Bo:
    base: [{card: Iron Ballista, exhausted: true}]
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Veiled Temple
expect:
  Seal of Rage: {exhausted: false}
  Iron Ballista: {exhausted: true}
---
title: A chosen Equipment may come off
battlefields: {left: Veiled Temple}
players:
  Ana:
    base: [{might: 2, id: scout, equipment: [Doran's Blade]}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana targets Doran's Blade with Veiled Temple
sometimes:
  - {Doran's Blade: {attached_to: none, at: base}}
  - {Doran's Blade: {attached_to: scout}}
---
title: Declining the detach keeps the Equipment on
battlefields: {left: Veiled Temple}
players:
  Ana: {base: [{might: 2, id: knight, equipment: [{card: Doran's Blade, exhausted: true}]}]}
  Bo: {}
steps:
  - Ana moves knight to left
choices:
  - Ana accepts Veiled Temple
  - Ana declines Veiled Temple
expect:
  Doran's Blade: {attached_to: knight, exhausted: false}
