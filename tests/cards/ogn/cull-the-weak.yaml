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
