title: One Might less for the turn
players:
  Ana: {base: [Orb of Regret]}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - Ana activates Orb of Regret targeting foe
  - resolve chain
  - check:
      foe: {might: 2}
      Orb of Regret: {exhausted: true}
  - Ana ends the turn
expect:
  foe: {might: 3}
---
title: It can't take the last point of Might
players:
  Ana: {base: [Orb of Regret]}
  Bo: {base: [{might: 1, id: foe}]}
steps:
  - Ana activates Orb of Regret targeting foe
expect:
  foe: {might: 1}
