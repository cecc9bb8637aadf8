title: Three Power rescues a unit from combat
battlefields: {left: Altar of Blood}
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
choices:
  - Bo accepts Altar of Blood
expect:
  guard: {at: base, exhausted: true, damage: 0}
  Bo: {paid: {energy: 0, power: 3}}
  left: {controller: Ana}
---
title: No rescue outside combat
battlefields: {left: Altar of Blood}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Bo: {paid: {energy: 0, power: 0}}
---
title: The attacker may pay, and for a kill by a spell
battlefields: {left: Altar of Blood}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Hextech Ray targeting raider
choices:
  - Ana accepts Altar of Blood
expect:
  raider: {at: base, damage: 0}
  Ana: {paid: {energy: 0, power: 3}}
