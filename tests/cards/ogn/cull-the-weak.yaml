title: Each player gives up one unit of their choice
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 8, id: giant}], at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana plays Cull the Weak
choices:
  - Bo picks guard for Cull the Weak
expect:
  ally: {at: trash}
  guard: {at: trash}
  giant: {at: base}
---
title: Ana needs no unit of her own
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Cull the Weak
expect:
  giant: {at: trash}
---
title: In 2v2 the teammate gives one up too
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [{might: 2, id: scout}]}
  Di: {base: [{might: 2, id: guard}]}
steps:
  - Ana plays Cull the Weak
expect:
  scout: {at: trash}
  guard: {at: trash}
