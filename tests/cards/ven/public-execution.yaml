title: It kills only strictly weaker enemies, and again through Flow
players:
  Ana:
    base: [{might: 4, id: ally}]
    hand: [Public Execution]
  Bo:
    base: [{might: 3, id: guard}, {might: 1, id: scout}, {might: 4, id: brute}]
steps:
  - illegal: Ana plays Public Execution targeting ally and brute
  - Ana plays Public Execution targeting ally and guard
  - Ana plays Public Execution from trash targeting ally and scout with Flow
expect:
  guard: {at: trash}
  scout: {at: trash}
  brute: {at: base}
  ally: {at: base}
  Public Execution: {at: banishment}
  Ana: {paid: {energy: 7, power: 3}}
---
title: With the friend gone the enemy lives
players:
  Ana: {at: {left: [{might: 3, id: ally}]}}
  Bo: {base: [{might: 1, id: foe}]}
steps:
  - Ana plays Public Execution targeting ally and foe
  - Bo responds with Gust targeting ally
expect:
  foe: {at: base}
