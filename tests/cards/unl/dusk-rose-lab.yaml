title: Giving up the only unit here draws a card but forfeits the hold
phase: start
battlefields: {left: Dusk Rose Lab}
players:
  Ana:
    base: [{might: 2, id: far}]
    at: {left: [{might: 2, id: victim}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Dusk Rose Lab
expect:
  victim: {at: trash}
  far: {at: base}
  Ana: {drew: 2, points: 0}
---
title: Declining keeps the unit and the point
phase: start
battlefields: {left: Dusk Rose Lab}
players:
  Ana:
    at: {left: [{might: 2, id: victim}]}
  Bo: {}
steps:
  - settle
choices:
  - Ana declines Dusk Rose Lab
expect:
  victim: {at: left}
  Ana: {drew: 1, points: 1}
