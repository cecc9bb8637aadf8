title: The unit comes back fresh and free at an enemy battlefield
players:
  Ana:
    base: [{card: Playful Phantom, damage: 2, buffed: true}]
    hand: [Thrill of the Hunt]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - illegal: Ana plays Thrill of the Hunt targeting guard
  - Ana plays Thrill of the Hunt targeting Playful Phantom
choices:
  - Ana picks left for Thrill of the Hunt
expect:
  Playful Phantom: {at: left, buffed: false}
  guard: {at: trash}
  Ana: {paid: {energy: 2, power: 1}, points: 1}
  Thrill of the Hunt: {has: [Reaction]}
---
title: A token does not come back
players:
  Ana:
    base: [Recruit]
  Bo: {}
steps:
  - Ana plays Thrill of the Hunt targeting Recruit
expect:
  Ana: {controls: {Recruit: 0}}
---
title: A stolen unit returns to its owner
players:
  Ana:
    base: [{card: Shipyard Skulker, owner: Bo}]
  Bo: {}
steps:
  - Ana plays Thrill of the Hunt targeting Shipyard Skulker
choices:
  - Bo picks left for Thrill of the Hunt
expect:
  Shipyard Skulker: {controller: Bo, at: left}
  Bo: {points: 1}
---
title: The battlefield may be named in the step
players:
  Ana:
    base: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Thrill of the Hunt targeting Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: left}
  Ana: {points: 1}
