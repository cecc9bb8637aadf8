title: Two Hidden cards among the top five make 2 damage
players:
  Ana: {base: [{might: 6, id: raider}]}
  Bo:
    deck: [Hidden Blade, Cleave, Ember Monk, Gust, Pakaa Cub, Block]
    at: {left: [Teemo Strategist]}
steps:
  - Ana moves raider to left
  - resolve chain
  - stop
expect:
  raider: {damage: 2}
  Bo: {deck_top: [Block], revealed: [Hidden Blade, Cleave, Ember Monk, Gust, Pakaa Cub]}
  Teemo Strategist: {has: [Hidden]}
---
title: Attacking doesn't set it off
players:
  Ana: {base: [Teemo Strategist], deck: [Hidden Blade]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana moves Teemo Strategist to left
  - resolve chain
  - stop
expect:
  guard: {damage: 0}
  Ana: {deck_top: [Hidden Blade]}
---
title: With the target gone the five are still recycled
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [Teemo Strategist]}, deck: [Block, Cleave, Gust, Charm, Rebuke, Defy]}
steps:
  - Ana moves raider to left
  - Ana responds with Flash targeting raider
  - resolve chain
  - stop
expect:
  raider: {damage: 0}
  Bo: {deck_top: [Defy]}
---
title: Played from facedown into a combat, he triggers once, for one hit
battlefields: {left: Void Gate}
players:
  Ana: {base: [{might: 9, id: raider}]}
  Bo: {at: {left: [{might: 1, id: guard}]}, hidden: {left: Teemo Strategist}, deck: [Block, Ember Monk, Hidden Blade, Charm, Rebuke, Pakaa Cub]}
steps:
  - Ana moves raider to left
  - Bo plays Teemo Strategist from hidden
  - resolve chain
  - stop
expect:
  raider: {damage: 3}
