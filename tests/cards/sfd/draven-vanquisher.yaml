title: Pays for Might on attack, wins and gets Gold
players:
  Ana:
    base: [Draven Vanquisher]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Draven Vanquisher to left
choices:
  - Ana accepts Draven Vanquisher
expect:
  Draven Vanquisher: {at: left, might: 6}
  Gold: {exhausted: true}
  Ana: {paid: {energy: 0, power: 1}, controls: {Gold: 1}}
---
title: Pays on defense but loses, so no Gold
turn: Bo
players:
  Ana:
    at: {left: [Draven Vanquisher]}
  Bo:
    base: [{might: 7, id: raider}]
steps:
  - Bo moves raider to left
  - resolve
  - check: {Draven Vanquisher: {might: 6}}
choices:
  - Ana accepts Draven Vanquisher
expect:
  Draven Vanquisher: {at: trash}
  Ana: {controls: {Gold: 0}}
---
title: Winning because the defender fled still makes Gold
players:
  Ana: {base: [Draven Vanquisher]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Draven Vanquisher to left
  - Bo plays Flash targeting guard
choices:
  - Ana declines Draven Vanquisher
expect:
  Ana: {controls: {Gold: 1}}
