title: A stunned enemy dying beside it draws, and an unstunned one does not
players:
  Ana:
    base: [Storm Raptor]
  Bo:
    at: {left: [{might: 2, id: guard, stunned: true}, {might: 2, id: scout}]}
steps:
  - Ana moves Storm Raptor to left
expect:
  guard: {at: trash}
  scout: {at: trash}
  Ana: {drew: 1}
  Storm Raptor: {has: [Deflect]}
---
title: A stunned enemy elsewhere does not count
players:
  Ana:
    at: {left: [Storm Raptor]}
  Bo:
    at: {right: [{might: 2, id: guard, stunned: true}]}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  Ana: {drew: 0}
---
title: Dying together with the stunned enemy draws nothing
attacker: Ana
players:
  Ana:
    at: {left: [Storm Raptor]}
  Bo:
    at: {left: [{might: 2, id: guard, stunned: true}, {might: 9, id: giant}]}
steps:
  - settle
choices:
  - Ana assigns damage to guard then giant
expect:
  guard: {at: trash}
  Storm Raptor: {at: trash}
  Ana: {drew: 0}
