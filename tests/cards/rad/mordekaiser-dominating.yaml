title: On arrival a discard kills a unit
players:
  Ana:
    hand: [Mordekaiser Dominating, Cleave]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Mordekaiser Dominating
choices:
  - Ana targets giant with Mordekaiser Dominating
expect:
  giant: {at: trash}
  Cleave: {at: trash}
---
title: On attack a discard kills a gear anywhere
players:
  Ana:
    base: [Mordekaiser Dominating]
    hand: [Cleave]
  Bo:
    base: [Orb of Regret]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Mordekaiser Dominating to left
choices:
  - Ana targets Orb of Regret with Mordekaiser Dominating
expect:
  Orb of Regret: {at: trash}
  Cleave: {at: trash}
---
title: An empty hand kills nothing
players:
  Ana: {}
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Mordekaiser Dominating
expect:
  giant: {at: base}
---
title: Picking the discard and the target is enough
players:
  Ana:
    hand: [Mordekaiser Dominating, Cleave, Gust]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Mordekaiser Dominating
choices:
  - Ana picks Gust for Mordekaiser Dominating
  - Ana targets giant with Mordekaiser Dominating
expect:
  giant: {at: trash}
  Cleave: {at: hand}
