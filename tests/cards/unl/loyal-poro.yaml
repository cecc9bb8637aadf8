title: Dying beside a friend draws
players:
  Ana:
    at: {left: [Loyal Poro, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Loyal Poro
expect:
  Ana: {drew: 1}
---
title: A friend elsewhere is no company
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Loyal Poro]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Loyal Poro
expect:
  Ana: {drew: 0}
  Loyal Poro: {at: trash}
---
title: Dying together with a friend is not dying alone
players:
  Ana:
    at: {left: [Loyal Poro, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays The Ruination
expect:
  Ana: {drew: 1}
---
title: Two that fall in one combat each draw
players:
  Ana:
    base: [{card: Loyal Poro, count: 2}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves Loyal Poro, Loyal Poro to left
expect:
  Ana: {drew: 2}
