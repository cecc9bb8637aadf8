title: Counters a spell and turns its Energy cost into Might for the turn
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Void Seeker targeting ally
  - Ana responds with Riposte targeting ally and Void Seeker
  - resolve chain
  - check: {ally: {might: 5, damage: 0}, Bo: {drew: 0}}
  - Bo ends the turn
expect:
  ally: {might: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Riposte]
  Bo: {}
expect:
  Riposte: {has: [Reaction]}
---
title: A spell that can't be countered still gives its Might
players:
  Ana: {}
  Bo: {base: [{card: Stalwart Poro, id: poro}]}
steps:
  - Ana plays Decree of Rage targeting poro
  - Bo responds with Riposte targeting poro and Decree of Rage
  - resolve
  - check: {poro: {might: 3}}
expect:
  poro: {at: trash}
---
title: With the spell already gone there is no Might
players:
  Ana: {}
  Bo: {base: [{might: 2, id: duelist}]}
steps:
  - Ana plays Vengeance targeting duelist
  - Bo responds with Riposte targeting duelist and Vengeance
  - Ana responds with Wind Wall targeting Vengeance
expect:
  duelist: {might: 2}
---
title: With the unit gone the spell is still countered
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: duelist}]}}
steps:
  - Ana plays Dredge Up
  - Bo responds with Riposte targeting duelist and Dredge Up
  - Ana responds with Gust targeting duelist
expect:
  Ana: {drew: 0}
