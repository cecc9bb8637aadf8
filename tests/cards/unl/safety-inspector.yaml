title: Each player gives up a unit of their choice
players:
  Ana:
    base: [{might: 1, id: ally}]
  Bo:
    base: [{might: 1, id: foe}, {might: 1, id: other}]
steps:
  - Ana plays Safety Inspector
choices:
  - Ana picks ally for Safety Inspector
  - Bo picks foe for Safety Inspector
expect:
  ally: {at: trash}
  foe: {at: trash}
  other: {at: base}
  Safety Inspector: {at: base}
---
title: Three XP exempts Ana
players:
  Ana:
    xp: 3
    base: [{might: 1, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Safety Inspector with the additional cost
expect:
  ally: {at: base}
  foe: {at: trash}
  Safety Inspector: {at: base}
  Ana: {xp: 0}
---
title: Alone, it has to kill itself
players:
  Ana: {}
  Bo:
    base: [Ruin Runner]
steps:
  - Ana plays Safety Inspector
expect:
  Safety Inspector: {at: trash}
  Ruin Runner: {at: trash}
