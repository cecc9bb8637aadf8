title: Two Might for an ordinary unit, for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Guttural Roar targeting ally
  - resolve
  - check:
      ally: {might: 4}
  - Ana ends the turn
expect:
  ally: {might: 2}
  Guttural Roar: {has: [Action]}
---
title: Four for an empowered one
players:
  Ana:
    base: [{might: 2, id: ally, empowered: true}]
  Bo: {}
steps:
  - Ana plays Guttural Roar targeting ally
expect:
  ally: {might: 6}
---
title: The status is checked as it resolves
players:
  Ana: {base: [{might: 2, id: ally, empowered: true}]}
  Bo: {}
steps:
  - Ana plays Guttural Roar targeting ally
  - Bo responds with Sanction with mode 2 targeting ally
expect:
  ally: {might: 4}
