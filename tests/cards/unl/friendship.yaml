title: All four tags give four for the turn
players:
  Ana:
    base: [{might: 2, id: ally}, Bird, Mutated Mouser, Loyal Pup, Stalwart Poro]
  Bo: {}
steps:
  - Ana plays Friendship targeting ally
  - resolve
  - check: {ally: {might: 6}}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Two Poros count once and an enemy Cat not at all
players:
  Ana:
    base: [{might: 2, id: ally}, Lonely Poro, Stalwart Poro]
  Bo:
    base: [Mutated Mouser]
steps:
  - Ana plays Friendship targeting ally
expect:
  ally: {might: 3}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Friendship]
  Bo: {}
expect:
  Friendship: {has: [Reaction]}
