title: Arrives exhausted
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Honeyfruit
expect:
  Honeyfruit: {at: base, exhausted: true}
---
title: Below six XP it adds only Power, even during a chain
turn: Bo
players:
  Ana:
    xp: 5
    base: [Honeyfruit]
    runes: {Mind: 1}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - illegal: Ana responds by activating Honeyfruit ability 2
  - Ana responds by activating Honeyfruit ability 1
  - Ana responds with Defy targeting Cleave
expect:
  foe: {lacks: [Assault]}
  Honeyfruit: {exhausted: true}
  Ana: {ready_runes: 0}
---
title: At six XP it adds Energy as well
turn: Bo
players:
  Ana:
    xp: 6
    base: [Honeyfruit]
    exhausted_runes: {Mind: 1}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - Ana responds by activating Honeyfruit ability 2
  - Ana responds with Defy targeting Cleave
expect:
  foe: {lacks: [Assault]}
  Honeyfruit: {exhausted: true}
---
title: At six XP using it while paying may add both
players:
  Ana:
    xp: 6
    base: [Honeyfruit]
    runes: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard using Honeyfruit
expect:
  guard: {at: trash}
