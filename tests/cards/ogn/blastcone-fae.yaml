title: It takes 2 Might away for the turn
players:
  Ana: {}
  Bo: {base: [{might: 5, id: foe}]}
steps:
  - Ana plays Blastcone Fae
  - resolve chain
  - check:
      foe: {might: 3}
  - Ana ends the turn
choices:
  - Ana targets foe with Blastcone Fae
expect:
  foe: {might: 5}
  Blastcone Fae: {has: [Hidden]}
---
title: A small unit stops at 1
players:
  Ana: {}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Blastcone Fae
choices:
  - Ana targets foe with Blastcone Fae
expect:
  foe: {might: 1}
