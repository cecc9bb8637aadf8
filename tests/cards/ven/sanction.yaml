title: The status is lent until the turn ends
players:
  Ana:
    base: [Steel Paws]
  Bo: {}
steps:
  - Ana plays Sanction with mode 1 targeting Steel Paws
  - resolve
  - check:
      Steel Paws: {empowered: true, might: 7}
  - Ana ends the turn
expect:
  Steel Paws: {empowered: false}
  Sanction: {has: [Reaction]}
---
title: The status is taken until the turn ends, from an empowered unit only
players:
  Ana:
    hand: [Sanction]
  Bo:
    base: [{might: 2, id: foe, empowered: true}, {might: 2, id: other}]
steps:
  - illegal: Ana plays Sanction with mode 2 targeting other
  - Ana plays Sanction with mode 2 targeting foe
  - resolve
  - check:
      foe: {empowered: false}
  - Ana ends the turn
expect:
  foe: {empowered: true}
---
title: An already empowered unit loses the status at end of turn
players:
  Ana: {base: [{card: Punching Poro, empowered: true}]}
  Bo: {}
steps:
  - Ana plays Sanction with mode 1 targeting Punching Poro
  - Ana ends the turn
expect:
  Punching Poro: {empowered: false}
---
title: The status coming back sets off a trigger
players:
  Ana: {base: [{card: Mel Defiant Soul, empowered: true}]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Sanction with mode 2 targeting Mel Defiant Soul
  - Ana ends the turn
expect:
  foe: {at: banishment}
