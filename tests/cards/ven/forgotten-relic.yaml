title: A unit burned on arrival lends its Might
players:
  Ana:
    base: [{might: 2, id: ally}]
    deck: [Playful Phantom]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Forgotten Relic
expect:
  Playful Phantom: {at: trash}
  ally: {might: 7}
  guard: {might: 2}
---
title: It burns again as the turn begins
phase: start
players:
  Ana:
    base: [Forgotten Relic, {might: 2, id: ally}]
    deck: [Shipyard Skulker, Gust]
  Bo: {}
steps:
  - settle
expect:
  Shipyard Skulker: {at: trash}
  Gust: {at: hand}
  ally: {might: 5}
---
title: A burned spell gives nothing
players:
  Ana:
    base: [{might: 2, id: ally}]
    deck: [Cleave]
  Bo: {}
steps:
  - Ana plays Forgotten Relic
expect:
  Cleave: {at: trash}
  ally: {might: 2}
