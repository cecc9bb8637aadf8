id: changing-zones-is-not-moving
rule: 448.2
title: Neither being played nor being bounced is a move
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Stellacorn Herder to left
  - Ana plays Retreat targeting Stellacorn Herder
expect:
  Ana: {drew: 0}
  Stellacorn Herder: {at: hand}
---
id: move-cannot-be-answered
rule: 448.3.c
title: A move to one's own battlefield gives the opponent no window
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 4, id: holder}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Bo responds with Gust targeting scout
expect:
  scout: {at: left}
---
id: no-joining-a-teammate
rule: 449.2.b
title: A unit cannot move to a battlefield that a teammate occupies
mode: 2v2
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy:
    at: {left: [{might: 3, id: ally}]}
  Di: {}
steps:
  - illegal: Ana moves scout to left
  - illegal: Ana plays Ride the Wind targeting scout to left
expect:
  scout: {at: base}
---
id: move-into-a-staged-combat-recalls
rule: 449.2.c
title: A unit whose destination fills with two other players is recalled
players:
  Ana: {at: {right: [{might: 3, id: scout}]}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
  Cy: {base: [{might: 1, id: hunter}]}
steps:
  - Ana plays Ride the Wind targeting scout to left
  - Cy responds with Thrill of the Hunt targeting hunter
choices:
  - Cy picks left for Thrill of the Hunt
expect:
  scout: {at: base}
  cites: [449.2.c]
---
id: effect-move-ignores-the-walking-limits
rule: 451.1
title: A spell can move a unit from one battlefield to another
players:
  Ana:
    at: {left: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting scout to right
expect:
  scout: {at: right}
  left: {controller: none}
  right: {controller: Ana}
---
id: moved-unit-contests-for-its-controller
rule: 452
title: A charmed unit conquers for its own controller
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Charm targeting guard to left
expect:
  left: {controller: Bo}
  Bo: {points: 1}
  Ana: {points: 0}
---
id: moving-to-an-empty-battlefield-opens-a-showdown
rule: 453
title: The opponent can stop a walk-in during its showdown
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Bo plays Incinerate targeting scout
expect:
  scout: {at: trash}
  left: {controller: none}
  Ana: {points: 0}
---
id: moving-onto-enemies-starts-combat
rule: 454
title: Moving onto an enemy battlefield opens a combat
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - stop
expect:
  game: {combat: true, state: showdown open}
---
id: recall-is-no-move
rule: 458.1
title: The Herder draws for walking out but not for being recalled
players:
  Ana:
    base: [Stellacorn Herder]
  Bo:
    at: {left: [{might: 9, id: giant, stunned: true}]}
steps:
  - Ana moves Stellacorn Herder to left
expect:
  Stellacorn Herder: {at: base}
  Ana: {drew: 1}
---
id: recall-gets-past-a-move-ban
rule: 458.3
title: Vilemaw's Lair does not stop a recall
battlefields: {left: Vilemaw's Lair}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Possession targeting guard
expect:
  guard: {at: Ana's base, controller: Ana}
---
id: dead-wearers-equipment-goes-home
rule: 459.1
title: Equipment returns to base when its wearer dies
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: knight, equipment: [Long Sword]}, {might: 2, id: holder}]}
steps:
  - Ana plays Vengeance targeting knight
expect:
  Long Sword: {at: base, attached_to: none}
---
id: recall-keeps-damage-and-status
rule: 460.1
title: A recalled unit keeps its damage, buff and stun
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard, damage: 2, buffed: true, stunned: true}]}
steps:
  - Ana plays Possession targeting guard
expect:
  guard: {at: Ana's base, damage: 2, buffed: true, stunned: true, exhausted: false}
