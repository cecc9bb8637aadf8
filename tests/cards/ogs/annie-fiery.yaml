title: Ana's spell and ability each deal 1 more, and Bo's spell doesn't
players:
  Ana:
    base: [Annie Fiery, Iron Ballista]
    at: {right: [{might: 5, id: ally}]}
  Bo: {at: {left: [{might: 9, id: giant}]}}
steps:
  - Ana plays Hextech Ray targeting giant
  - Ana activates Iron Ballista targeting giant
  - Bo responds with Flurry of Blades
expect:
  giant: {damage: 8}
  ally: {damage: 1}
---
title: Her side's Deathknell gets the bonus
players:
  Ana: {base: [Annie Fiery], at: {left: [Kogmaw Caustic, {might: 9, id: guard}]}}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Kogmaw Caustic
expect:
  guard: {damage: 5}
