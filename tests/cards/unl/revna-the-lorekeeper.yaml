title: Readied by four Energy spent on a spell, not by two
players:
  Ana:
    base: [{card: Revna the Lorekeeper, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Downstage Dramatics
  - resolve chain
  - check: {Revna the Lorekeeper: {exhausted: true}}
  - Ana plays Downstage Dramatics with Repeat
expect:
  Revna the Lorekeeper: {exhausted: false}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Revna the Lorekeeper]
  Bo: {}
expect:
  Revna the Lorekeeper: {has: [Ganking]}
---
title: A countered spell does not ready her
players:
  Ana:
    base: [{card: Revna the Lorekeeper, exhausted: true}]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
  - Bo responds with Wind Wall targeting Vengeance
expect:
  Revna: {exhausted: true}
---
title: The player who steals a spell spent nothing on it
players:
  Ana: {}
  Bo:
    base: [{card: Revna the Lorekeeper, exhausted: true}]
steps:
  - Ana plays Consult the Past
  - Bo responds with Rebuttal targeting Consult the Past
choices:
  - Bo accepts Rebuttal
expect:
  Revna: {exhausted: true}
  Bo: {drew: 2}
