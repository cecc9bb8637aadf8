title: The splash hits other enemies at that battlefield and nobody else
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: ally}]}
  Bo:
    at: {left: [{might: 6, id: foe}, {might: 3, id: other}], right: [{might: 3, id: far}]}
steps:
  - Ana plays Crescent Strike targeting left and foe
  - resolve
  - stop
expect:
  foe: {damage: 4}
  other: {damage: 1}
  ally: {damage: 0}
  far: {damage: 0}
  Crescent Strike: {has: [Action]}
---
title: The splash still lands when the main target has slipped away
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 3, id: other}]}
steps:
  - Ana plays Crescent Strike targeting left, guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base, damage: 0}
  other: {damage: 1}
---
title: Bonus Damage raises both amounts
players:
  Ana:
    base: [Annie Fiery]
  Bo:
    at: {left: [{might: 6, id: guard}, {might: 3, id: other}]}
steps:
  - Ana plays Crescent Strike targeting left, guard
expect:
  guard: {damage: 5}
  other: {damage: 2}
---
title: Naming the unit alone settles the battlefield
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 3, id: other}]}
steps:
  - Ana plays Crescent Strike targeting guard
expect:
  guard: {damage: 4}
  other: {damage: 1}
