title: Banishing her own card charges a discard and draw
players:
  Ana:
    legend: Master of Shadows
    hand: [Wind and Ghosts, Cleave]
    at: {left: [{might: 1, id: fodder}]}
  Bo: {}
steps:
  - illegal: Ana activates legend
  - Ana plays Wind and Ghosts targeting fodder
  - settle
  - check:
      Master of Shadows: {empowered: true}
  - Ana activates legend
expect:
  Master of Shadows: {empowered: false, exhausted: true}
  Cleave: {at: trash}
  Ana: {drew: 1, hand: 1}
---
title: Banishing an opponent's card does not
players:
  Ana:
    legend: Master of Shadows
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana plays Wind and Ghosts targeting guard
expect:
  Master of Shadows: {empowered: false}
  guard: {at: banishment}
---
title: A Flow spell banishing itself counts
players:
  Ana: {legend: Master of Shadows, trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up with Flow
expect:
  Master of Shadows: {empowered: true}
---
title: An opponent banishing her card does not
players:
  Ana: {}
  Bo: {legend: Master of Shadows, at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Wind and Ghosts targeting foe
expect:
  Master of Shadows: {empowered: false}
