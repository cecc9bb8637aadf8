title: Ana's later units arrive ready, but not the Wurm or Bo's
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Magma Wurm
  - Ana plays Shipyard Skulker
  - check:
      Magma Wurm: {exhausted: true}
      Shipyard Skulker: {exhausted: false}
  - Ana ends the turn
  - Bo plays Playful Phantom
expect:
  Playful Phantom: {at: base, exhausted: true}
---
title: Tokens arrive ready too
players:
  Ana: {base: [Magma Wurm]}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor
expect:
  Recruit: {exhausted: false}
  Faithful Manufactor: {exhausted: false}
---
title: A teammate's units arrive ready
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [Magma Wurm]}
  Di: {}
steps:
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {exhausted: false}
