title: An opponent pays once for a whole group, and only to come here
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: ally}, {might: 2, id: scout}]
  Bo:
    at: {left: [Gravity Field]}
steps:
  - Ana moves scout to right
  - settle
  - check:
      Ana: {paid: {energy: 0, power: 0}}
  - Ana moves raider and ally to left
expect:
  raider: {at: left}
  Ana: {paid: {energy: 1, power: 1}}
  Gravity Field: {has: [Deploy]}
---
title: An opponent who cannot pay cannot come
players:
  Ana:
    exhausted_runes: {Fury: 1}
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [Gravity Field]}
steps:
  - illegal: Ana moves raider to left
expect:
  raider: {at: base, exhausted: false}
---
title: Its controller moves free and draws when it dies
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [Gravity Field]}
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana moves scout to left
  - settle
  - check:
      Ana: {paid: {energy: 0, power: 0}}
  - Ana plays Lost to the Sands targeting Gravity Field with mode 2
expect:
  Gravity Field: {at: trash}
  Ana: {drew: 1}
---
title: Playing a unit there is no move
players:
  Ana: {}
  Bo:
    at: {left: [Gravity Field, {might: 2, id: guard}]}
steps:
  - Ana plays Rengar Trophy Hunter to left
expect:
  Ana: {paid: {energy: 5, power: 1}, points: 1}
---
title: Two Fields each charge
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{card: Gravity Field, count: 2}]}
steps:
  - Ana moves ally to left
expect:
  Ana: {paid: {energy: 2, power: 2}}
