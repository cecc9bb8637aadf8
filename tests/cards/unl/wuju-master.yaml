title: The sixth XP strengthens Ana's units, which still enter exhausted
players:
  Ana:
    legend: Wuju Master
    xp: 5
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check:
      ally: {might: 2}
  - Ana plays Demacian Diplomat
  - Ana plays Shipyard Skulker
expect:
  ally: {might: 3}
  foe: {might: 2}
  Shipyard Skulker: {exhausted: true}
---
title: At 11 XP they enter ready as well
players:
  Ana:
    legend: Wuju Master
    xp: 11
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {exhausted: false, might: 4}
---
title: Tokens enter ready too
players:
  Ana:
    legend: Wuju Master
    xp: 11
  Bo: {}
steps:
  - Ana plays Frisky Hunter
expect:
  Bird: {exhausted: false, might: 2}
