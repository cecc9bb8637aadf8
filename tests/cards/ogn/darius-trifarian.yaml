title: The second card readies and strengthens him, not the first or third
players:
  Ana: {base: [{card: Darius Trifarian, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check:
      Darius Trifarian: {exhausted: true, might: 5}
  - Ana plays Playful Phantom
  - resolve chain
  - check:
      Darius Trifarian: {exhausted: false, might: 7}
  - Ana plays Vanguard Sergeant
  - resolve chain
  - check:
      Darius Trifarian: {might: 7}
  - Ana ends the turn
expect:
  Darius Trifarian: {might: 5}
---
title: He can be that second card himself
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Darius Trifarian
expect:
  Darius Trifarian: {exhausted: false, might: 7}
