title: She arrives ready against a held battlefield and can leave after conquering
players:
  Ana: {}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Vayne Hunter
  - check:
      Vayne Hunter: {exhausted: false}
  - Ana moves Vayne Hunter to left
choices:
  - Ana accepts Vayne Hunter
expect:
  Vayne Hunter: {at: hand, has: [Assault 3]}
  guard: {at: trash}
  Ana: {points: 1, paid: {energy: 5, power: 1}}
---
title: She arrives exhausted when only Ana holds a battlefield
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Vayne Hunter
expect:
  Vayne Hunter: {exhausted: true}
---
title: She may stay
players:
  Ana: {base: [Vayne Hunter]}
  Bo: {}
steps:
  - Ana moves Vayne Hunter to left
choices:
  - Ana declines Vayne Hunter
expect:
  Vayne Hunter: {at: left}
  Ana: {paid: {energy: 0, power: 0}}
---
title: The point stays and the battlefield is left empty
players:
  Ana: {base: [Vayne Hunter]}
  Bo: {}
steps:
  - Ana moves Vayne Hunter to left
choices:
  - Ana accepts Vayne Hunter
expect:
  Vayne Hunter: {at: hand}
  Ana: {points: 1}
  left: {controller: none}
