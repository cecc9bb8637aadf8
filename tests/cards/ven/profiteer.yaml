title: The status passes from a gear to a unit
players:
  Ana:
    base: [{card: Tools of Empire, empowered: true}, Steel Paws]
  Bo: {}
steps:
  - Ana plays Profiteer
choices:
  - Ana targets Steel Paws with Profiteer
expect:
  Tools of Empire: {empowered: false}
  Steel Paws: {empowered: true, might: 7}
---
title: An enemy's status cannot pay
players:
  Ana:
    base: [Steel Paws]
  Bo:
    base: [{might: 2, id: foe, empowered: true}]
steps:
  - Ana plays Profiteer
expect:
  foe: {empowered: true}
  Steel Paws: {empowered: false}
---
title: One unit can pay and be empowered afresh
players:
  Ana: {base: [{card: Mel Defiant Soul, empowered: true}]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Profiteer
choices:
  - Ana targets Mel Defiant Soul with Profiteer
expect:
  Mel Defiant Soul: {empowered: true}
  foe: {at: banishment}
