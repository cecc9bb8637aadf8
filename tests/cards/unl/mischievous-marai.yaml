title: Played into a fight, she hits an enemy there
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hidden: {left: Mischievous Marai}
  Bo:
    base: [{might: 5, id: raider}, {might: 5, id: foe}]
steps:
  - Bo moves raider to left
  - Ana plays Mischievous Marai from hidden
  - resolve
  - stop
expect:
  raider: {damage: 2}
  foe: {damage: 0}
---
title: Played to base, she hits nobody
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Mischievous Marai
expect:
  foe: {damage: 0}
  guard: {damage: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Mischievous Marai]
  Bo: {}
expect:
  Mischievous Marai: {has: [Hidden]}
---
title: Bounced in response, she has no here to hit
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: holder}]}
    hidden: {left: Mischievous Marai}
  Bo:
    base: [{might: 5, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Mischievous Marai from hidden
  - Bo responds with Gust targeting Mischievous Marai
  - resolve chain
  - stop
expect:
  raider: {damage: 0}
  Mischievous Marai: {at: hand}
