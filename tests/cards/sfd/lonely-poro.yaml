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
---
title: A friend who dies with it was still there
players:
  Ana: {}
  Bo: {at: {left: [{card: Lonely Poro, damage: 1}, Recruit]}}
steps:
  - Ana plays Flurry of Blades
expect:
  Lonely Poro: {at: trash}
  Bo: {drew: 0}
---
title: Enemies are no company
players:
  Ana: {base: [Lonely Poro]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Lonely Poro to left
expect:
  Ana: {drew: 1}
