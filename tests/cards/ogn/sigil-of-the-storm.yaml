title: Conquering it costs a rune, and conquering elsewhere doesn't
battlefields: {left: Sigil of the Storm}
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 2, id: raider}]
    runes: {Fury: 3}
  Bo: {runes: {Calm: 2}}
steps:
  - Ana moves scout to right
  - settle
  - check:
      Ana: {runes: 3}
  - Ana moves raider to left
expect:
  Ana: {runes: 2, points: 2}
  Bo: {runes: 2}
---
title: Ana picks the rune on resolution
battlefields: {left: Sigil of the Storm}
players:
  Ana: {base: [{might: 2, id: scout}], runes: {Fury: 1}, exhausted_runes: {Calm: 1}}
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana picks a Calm rune for Sigil of the Storm
expect:
  Ana: {runes: 1, ready_runes: 1}
