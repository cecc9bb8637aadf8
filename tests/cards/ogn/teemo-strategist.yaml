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
