title: A card for a won combat, none for a walk-in
players:
  Ana:
    legend: Glorious Executioner
    base: [{might: 3, id: ally}, {might: 2, id: scout}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves scout to right
  - settle
  - check: {Ana: {drew: 0}}
  - Ana moves ally to left
expect:
  Ana: {drew: 1}
---
title: No card when both sides are wiped out
players:
  Ana:
    legend: Glorious Executioner
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves ally to left
expect:
  guard: {at: trash}
  Ana: {drew: 0}
---
title: Driving off attackers who survive is no win
turn: Bo
players:
  Ana: {legend: Glorious Executioner, at: {left: [{might: 3, id: guard, stunned: true}]}}
  Bo: {base: [{might: 2, id: raider}]}
steps:
  - Bo moves raider to left
expect:
  raider: {at: base}
  Ana: {drew: 0}
