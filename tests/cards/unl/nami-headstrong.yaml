title: One Calm stuns an enemy
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Nami Headstrong with the additional cost
expect:
  foe: {stunned: true}
  Ana: {paid: {energy: 3, power: 1}}
---
title: Unpaid, she stuns nobody
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Nami Headstrong
expect:
  foe: {stunned: false}
  Ana: {paid: {energy: 3, power: 0}}
---
title: After her hold only the next unit is readied and buffed
phase: start
players:
  Ana:
    at: {left: [Nami Headstrong]}
  Bo: {}
steps:
  - settle
  - Ana plays Shipyard Skulker
  - Ana plays Playful Phantom
expect:
  Shipyard Skulker: {exhausted: false, buffed: true}
  Playful Phantom: {exhausted: true, buffed: false}
---
title: A token is the next unit too
phase: start
players:
  Ana:
    at: {left: [Nami Headstrong]}
    base: [Gutter Palace]
    hand_size: 1
  Bo: {}
steps:
  - settle
  - Ana activates Gutter Palace
choices:
  - Ana picks base for Gutter Palace
expect:
  Bird: {buffed: true, exhausted: false}
