title: Only the following spell hits harder
players:
  Ana: {base: [Ravenborn Tome]}
  Bo: {at: {left: [{might: 9, id: guard}, {might: 9, id: brute}]}}
steps:
  - Ana activates Ravenborn Tome
  - Ana plays Hextech Ray targeting guard
  - Ana plays Incinerate targeting brute
expect:
  guard: {damage: 4}
  brute: {damage: 2}
  Ravenborn Tome: {exhausted: true}
---
title: Every hit of the spell grows, and two Tomes add up
players:
  Ana: {base: [{card: Ravenborn Tome, id: first}, {card: Ravenborn Tome, id: second}]}
  Bo: {base: [{might: 9, id: guard}, {might: 9, id: brute}]}
steps:
  - Ana activates first
  - Ana activates second
  - Ana plays Falling Star targeting guard, brute
expect:
  guard: {damage: 5}
  brute: {damage: 5}
---
title: Challenge uses it up for nothing
players:
  Ana: {base: [Ravenborn Tome, {might: 2, id: scout}]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana activates Ravenborn Tome
  - Ana plays Challenge targeting scout, guard
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {damage: 5}
