title: Each caster can boost only their own unit here
battlefields: {left: Abandoned Hall}
players:
  Ana:
    base: [{might: 2, id: far}]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Cleave targeting far
  - Bo responds with Discipline targeting foe
  - settle
  - check:
      ally: {might: 3}
      far: {might: 2}
      foe: {might: 4}
  - Ana ends the turn
choices:
  - Ana accepts Abandoned Hall
expect:
  ally: {might: 2}
---
title: The attacker may use it as well
attacker: Ana
battlefields: {left: Abandoned Hall}
players:
  Ana:
    at: {left: [{might: 2, id: raider}]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Cleave targeting raider
  - resolve chain
  - stop
choices:
  - Ana accepts Abandoned Hall
expect:
  raider: {might: 6}
  guard: {might: 2}
