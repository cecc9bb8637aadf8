title: Its own conquer effect and a companion's both happen twice
players:
  Ana:
    base: [Red Brambleback, Plundering Poro, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Red Brambleback and Plundering Poro to left
choices:
  - Ana targets ally with Red Brambleback
  - Ana targets Red Brambleback with Red Brambleback
expect:
  ally: {buffed: true}
  Red Brambleback: {buffed: true}
  Ana: {points: 1, controls: {Gold: 2}}
---
title: A conquest elsewhere triggers once
players:
  Ana:
    base: [Plundering Poro]
    at: {right: [Red Brambleback]}
  Bo: {}
steps:
  - Ana moves Plundering Poro to left
expect:
  Red Brambleback: {buffed: false}
  Ana: {controls: {Gold: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Red Brambleback]
  Bo: {}
expect:
  Red Brambleback: {has: [Accelerate]}
---
title: The battlefield's own conquer effect doubles
battlefields: {left: Ruined Monastery}
players:
  Ana:
    base: [Red Brambleback]
    hand_size: 2
  Bo: {}
steps:
  - Ana moves Red Brambleback to left
choices:
  - Ana accepts Ruined Monastery
  - Ana accepts Ruined Monastery
expect:
  Ana: {channeled: 2, hand: 0}
---
title: Hunt triggers twice
players:
  Ana:
    base: [Red Brambleback, Voracious Gromp]
  Bo: {}
steps:
  - Ana moves Red Brambleback and Voracious Gromp to left
expect:
  Ana: {xp: 6, points: 1}
---
title: Red Brambleback enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Red Brambleback with Accelerate
expect:
  Red Brambleback: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
