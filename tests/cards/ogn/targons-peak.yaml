title: Conquering it readies as many as two runes, but only as the turn ends
battlefields: {left: Targon's Peak}
players:
  Ana: {base: [{might: 2, id: scout}], exhausted_runes: {Calm: 3}}
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - check:
      Ana: {ready_runes: 0}
  - Ana ends the turn
sometimes:
  - {Ana: {ready_runes: 2}}
never:
  - {Ana: {ready_runes: 3}}
---
title: After a conquest on Bo's turn, it triggers as that turn ends
turn: Bo
battlefields: {left: Targons Peak}
players:
  Ana: {base: [{might: 2, id: scout}], exhausted_runes: {Calm: 2}}
  Bo: {}
steps:
  - Bo plays Charm targeting scout to left
  - Bo ends the turn
  - stop
choices:
  - Ana targets a Calm rune with Targons Peak
expect:
  Ana: {points: 1}
  game: {turn: Bo, chain: [Targons Peak]}
