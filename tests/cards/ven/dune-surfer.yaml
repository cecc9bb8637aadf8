title: Damage may go past the Tank where it fights
players:
  Ana:
    base: [Dune Surfer]
  Bo:
    at: {left: [{might: 5, id: wall, keywords: [Tank]}, {might: 2, id: small}]}
steps:
  - Ana moves Dune Surfer to left
choices:
  - Ana assigns damage to small then wall
expect:
  small: {at: trash}
  wall: {at: left}
---
title: Tank still works in a fight elsewhere
players:
  Ana:
    base: [{might: 3, id: raider}]
    at: {right: [Dune Surfer]}
  Bo:
    at: {left: [{might: 5, id: wall, keywords: [Tank]}, {might: 2, id: small}]}
steps:
  - Ana moves raider to left
expect:
  small: {at: left}
  wall: {at: left}
---
title: The opponent must still respect Tank
players:
  Ana: {base: [Dune Surfer, {might: 3, id: wall, keywords: [Tank]}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Dune Surfer and wall to left
expect:
  wall: {at: trash}
  Dune Surfer: {at: left}
