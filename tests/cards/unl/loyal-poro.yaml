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
