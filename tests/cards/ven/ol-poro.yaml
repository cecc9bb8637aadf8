title: Refused on the third turn and allowed on the fourth
turn_number: 3
players:
  Ana:
    hand: [Ol' Poro]
  Bo: {}
steps:
  - illegal: Ana plays Ol' Poro
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Ol' Poro
expect:
  Ol' Poro: {at: base}
---
title: An effect cannot play it early either
turn_number: 3
players:
  Ana: {base: [Ol' Poro]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Ol' Poro
expect:
  Ol' Poro: {at: banishment}
