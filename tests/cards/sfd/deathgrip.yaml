title: One friend's Might passes to another for the turn
players:
  Ana:
    base: [{might: 3, id: ally, buffed: true}, {might: 2, id: pal}]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting ally and pal
  - resolve
  - check: {ally: {at: trash}, pal: {might: 6}}
  - Ana ends the turn
expect:
  pal: {might: 2}
  Ana: {drew: 1}
---
title: A replaced death passes nothing on but still draws
players:
  Ana:
    base: [{might: 3, id: ally, equipment: [Guardian Angel]}, {might: 2, id: pal}]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting ally and pal
expect:
  ally: {at: base}
  pal: {might: 2}
  Ana: {drew: 1}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Deathgrip]
  Bo: {}
expect:
  Deathgrip: {has: [Reaction]}
---
title: Equipment counts toward the Might passed on
players:
  Ana: {base: [{might: 2, id: victim, equipment: [Doran's Blade]}, {might: 1, id: heir}]}
  Bo: {}
steps:
  - Ana plays Deathgrip targeting victim and heir
expect:
  heir: {might: 5}
---
title: With the heir gone the first unit still dies
players:
  Ana: {base: [{might: 2, id: victim}], at: {left: [{might: 1, id: heir}]}}
  Bo: {}
steps:
  - Ana plays Deathgrip targeting victim and heir
  - Bo responds with Gust targeting heir
expect:
  victim: {at: trash}
  Ana: {drew: 1}
