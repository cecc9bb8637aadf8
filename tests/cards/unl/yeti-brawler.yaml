title: Three excess damage earns two Gold
players:
  Ana:
    base: [Yeti Brawler]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Yeti Brawler to left
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 2}}
---
title: Two excess earns none
players:
  Ana:
    base: [Yeti Brawler]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Yeti Brawler to left
expect:
  Ana: {points: 1, controls: {Gold: 0}}
---
title: Walking onto an open battlefield assigns no damage
players:
  Ana:
    base: [Yeti Brawler]
  Bo: {}
steps:
  - Ana moves Yeti Brawler to left
expect:
  Ana: {points: 1, controls: {Gold: 0}}
