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
