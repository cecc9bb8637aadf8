title: It draws on arrival and again when killed
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Scrapheap
  - resolve chain
  - check:
      Ana: {drew: 1}
  - Ana plays Thermo Beam
expect:
  Scrapheap: {at: trash}
  Ana: {drew: 2}
---
title: It draws when discarded
players:
  Ana: {hand: [Chemtech Enforcer, Scrapheap]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
expect:
  Scrapheap: {at: trash}
  Ana: {drew: 1}
---
title: Going back to hand draws nothing
players:
  Ana: {base: [Scrapheap, Pack of Wonders]}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Scrapheap
expect:
  Scrapheap: {at: hand}
  Ana: {drew: 0}
