title: One of Ana's dead units returns for its Power alone
players:
  Ana: {trash: [Magma Wurm], hand: [The Harrowing]}
  Bo: {trash: [Playful Phantom]}
steps:
  - illegal: Ana plays The Harrowing targeting Playful Phantom
  - Ana plays The Harrowing targeting Magma Wurm
expect:
  Magma Wurm: {at: base, exhausted: true}
  Ana: {paid: {energy: 6, power: 3}}
---
title: The unit's additional cost is still due, and its place is Ana's choice
players:
  Ana: {trash: [Cruel Patron], at: {left: [{might: 1, id: scout}]}}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Cruel Patron
choices:
  - Ana picks left for The Harrowing
expect:
  Cruel Patron: {at: left}
  scout: {at: trash}
---
title: A destination in the step is where the unit enters
players:
  Ana: {trash: [Mountain Drake], at: {left: [{might: 1, id: scout}]}}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Mountain Drake to left
expect:
  Mountain Drake: {at: left}
