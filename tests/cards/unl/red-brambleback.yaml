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
