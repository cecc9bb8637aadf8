title: Bounces one unit from each side
players:
  Ana:
    base: [Shipyard Skulker]
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Beast Below
expect:
  Shipyard Skulker: {at: hand}
  Playful Phantom: {at: hand}
  Beast Below: {at: base}
---
title: With no other friend it bounces nobody
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Beast Below
expect:
  Playful Phantom: {at: left}
  Beast Below: {at: base}
---
title: The enemy goes although the friend has already left
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Beast Below
  - Ana responds with Retreat targeting ally
expect:
  foe: {at: hand}
