title: Conquering it trades a buff for a card
battlefields: {left: Monastery of Hirana}
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 2, id: veteran, buffed: true}]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Monastery of Hirana
expect:
  veteran: {buffed: false}
  Ana: {drew: 1}
---
title: No buff, no card
battlefields: {left: Monastery of Hirana}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {drew: 0, points: 1}
