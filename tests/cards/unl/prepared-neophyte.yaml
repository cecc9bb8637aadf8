title: Needs four Energy on a single spell, and fades with the turn
players:
  Ana:
    base: [Prepared Neophyte, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Discipline targeting ally
  - Ana plays Discipline targeting ally
  - Ana plays Playful Phantom
  - check: {Prepared Neophyte: {might: 1}}
  - Ana plays Consult the Past
  - resolve
  - check: {Prepared Neophyte: {might: 5}}
  - Ana ends the turn
expect:
  Prepared Neophyte: {might: 1}
---
title: A Repeat payment counts toward the four
players:
  Ana:
    base: [Prepared Neophyte]
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
expect:
  Prepared Neophyte: {might: 5}
---
title: Energy spent on a countered spell still counts
players:
  Ana:
    base: [Prepared Neophyte]
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
  - Bo responds with Wind Wall targeting Vengeance
expect:
  Prepared Neophyte: {might: 5}
  foe: {at: base}
---
title: A discount keeps the spending under four
players:
  Ana:
    base: [Prepared Neophyte]
    xp: 6
  Bo: {}
steps:
  - Ana plays Concentrate
expect:
  Prepared Neophyte: {might: 1}
