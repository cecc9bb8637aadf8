title: The Power discount needs a friendly target standing here
battlefields: {left: Sandswept Tomb}
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Rune Prison targeting holder
  - check:
      Ana: {paid: {energy: 2, power: 0}}
  - Ana plays Rune Prison targeting ally
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
title: An enemy target here earns nothing
battlefields: {left: Sandswept Tomb}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Rune Prison targeting guard
expect:
  Ana: {paid: {energy: 2, power: 1}}
---
title: The attacker gets the discount too
battlefields: {left: Sandswept Tomb}
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: raider}]}}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Punch First targeting raider
expect:
  Ana: {paid: {energy: 1, power: 1}}
