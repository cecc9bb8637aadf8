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
