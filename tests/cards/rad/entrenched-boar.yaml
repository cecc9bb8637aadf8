title: Entering ready pins it for the turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Entrenched Boar
  - check:
      Entrenched Boar: {exhausted: false}
  - illegal: Ana moves Entrenched Boar to left
  - Ana ends the turn
  - Bo ends the turn
  - Ana moves Entrenched Boar to left
choices:
  - Ana accepts Entrenched Boar
expect:
  Entrenched Boar: {at: left}
---
title: Entering exhausted leaves it free to be moved
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Entrenched Boar
  - check:
      Entrenched Boar: {exhausted: true}
  - Ana plays Ride the Wind targeting Entrenched Boar to left
choices:
  - Ana declines Entrenched Boar
expect:
  Entrenched Boar: {at: left}
---
title: Pinned, it cannot be moved by a spell either
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Entrenched Boar
  - Ana plays Ride the Wind targeting Entrenched Boar to left
choices:
  - Ana accepts Entrenched Boar
expect:
  Entrenched Boar: {at: base, exhausted: false}
