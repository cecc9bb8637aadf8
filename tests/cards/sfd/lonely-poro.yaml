title: Draws when its friends are all elsewhere
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [Lonely Poro]}
steps:
  - Ana plays Hextech Ray targeting Lonely Poro
expect:
  Bo: {drew: 1}
---
title: No card when a friend was beside it
players:
  Ana: {}
  Bo:
    at: {left: [Lonely Poro, {might: 2, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting Lonely Poro
expect:
  Lonely Poro: {at: trash}
  Bo: {drew: 0}
