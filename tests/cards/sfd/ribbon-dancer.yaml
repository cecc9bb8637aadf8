title: Moving out boosts a friend for the turn
players:
  Ana:
    base: [Ribbon Dancer, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Ribbon Dancer to left
  - settle
  - check: {ally: {might: 3}, Ribbon Dancer: {might: 3}}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Moving home boosts nobody
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Ribbon Dancer]}
  Bo: {}
steps:
  - Ana moves Ribbon Dancer to base
expect:
  ally: {might: 2}
