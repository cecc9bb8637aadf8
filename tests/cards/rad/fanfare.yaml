title: The fourth unit draws nothing
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Fanfare
  - Ana plays Shipyard Skulker
  - settle
  - check:
      Ana: {drew: 1}
  - Ana plays Vanguard Sergeant
  - Ana plays Playful Phantom
  - Ana plays Mega-Mech
expect:
  Ana: {drew: 3}
---
title: Unused draws are lost with the turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Fanfare
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Shipyard Skulker
expect:
  Ana: {drew: 1}
---
title: Four Birds draw three cards
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Fanfare
  - Ana plays Flurry of Feathers with mode 2
expect:
  Ana: {drew: 3}
