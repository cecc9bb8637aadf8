title: After another card it lends 2 Might for the turn
players:
  Ana: {cards_played: 1, base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Dangerous Duo
  - resolve chain
  - check:
      ally: {might: 4}
  - Ana ends the turn
choices:
  - Ana targets ally with Dangerous Duo
expect:
  ally: {might: 2}
---
title: As the first card it gives nothing
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Dangerous Duo
expect:
  ally: {might: 2}
  Dangerous Duo: {might: 3}
