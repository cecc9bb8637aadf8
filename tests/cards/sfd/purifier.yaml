title: Two worn Equipment give Assault 2
players:
  Ana:
    legend: Purifier
    base: [{might: 2, id: ally, equipment: [Doran's Blade, Hexdrinker]}, {might: 2, id: pal}]
  Bo:
    at: {left: [{might: 2, id: guard, equipment: [Long Sword]}]}
steps:
  - Ana moves ally and pal to left
  - stop
expect:
  ally: {might: 7, has: [Assault 2]}
  pal: {might: 2}
  guard: {lacks: [Assault]}
---
title: Lucian's shot counts the Assault from his Equipment
players:
  Ana: {legend: Purifier, base: [{card: Lucian Gunslinger, equipment: [Serrated Dirk]}]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Lucian Gunslinger to left
  - resolve chain
  - stop
expect:
  guard: {damage: 4}
