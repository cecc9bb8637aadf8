title: Coming through a fight unhurt draws
players:
  Ana:
    base: [Affectionate Poro]
  Bo:
    at: {left: [{might: 2, id: guard, stunned: true}]}
steps:
  - Ana moves Affectionate Poro to left
expect:
  Ana: {drew: 1}
---
title: Damage that has been healed still counts
players:
  Ana:
    base: [Affectionate Poro]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Affectionate Poro to left
expect:
  Ana: {drew: 0}
  Affectionate Poro: {at: left, damage: 0}
---
title: Somebody else's fight draws nothing
players:
  Ana:
    base: [Affectionate Poro, {might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Ana: {drew: 0}
---
title: Recalled unhurt, it draws
players:
  Ana: {base: [Affectionate Poro]}
  Bo: {at: {left: [{might: 9, id: guard, stunned: true}]}}
steps:
  - Ana moves Affectionate Poro to left
expect:
  Affectionate Poro: {at: base}
  Ana: {drew: 1}
---
title: Damage that it starts with was dealt this turn
players:
  Ana: {base: [{card: Affectionate Poro, damage: 1}]}
  Bo: {at: {left: [{might: 1, id: guard, stunned: true}]}}
steps:
  - Ana moves Affectionate Poro to left
expect:
  Ana: {drew: 0, points: 1}
