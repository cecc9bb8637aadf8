title: With only enemy gear there she deals nothing
players:
  Ana:
    base: [Orianna Exquisite, Orb of Regret]
  Bo:
    at: {left: [{might: 1, id: guard}, Blossoming Dreamroot]}
steps:
  - Ana moves Orianna Exquisite to left
expect:
  guard: {at: left}
  Orianna Exquisite: {at: base, has: [Shield]}
---
title: With friendly gear there she fights
players:
  Ana:
    base: [Orianna Exquisite]
    at: {left: [Bushwhack Trap]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Orianna Exquisite to left
expect:
  guard: {at: trash}
  Orianna Exquisite: {at: left}
