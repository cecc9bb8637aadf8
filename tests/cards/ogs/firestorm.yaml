title: Every enemy at one battlefield takes 3
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 5, id: guard}, {might: 3, id: archer}], right: [{might: 5, id: lookout}]}
steps:
  - Ana plays Firestorm targeting left
expect:
  guard: {damage: 3}
  archer: {at: trash}
  lookout: {damage: 0}
  reserve: {damage: 0}
---
title: Ana's own units are spared
players:
  Ana: {at: {left: [{might: 5, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Firestorm targeting left
expect:
  ally: {damage: 0}
