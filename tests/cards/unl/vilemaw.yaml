title: Smaller enemies deal it nothing
players:
  Ana:
    base: [{might: 7, id: raider}, {might: 7, id: brute}]
  Bo:
    at: {left: [Vilemaw]}
steps:
  - check: {Vilemaw: {has: [Ambush]}}
  - Ana moves raider and brute to left
expect:
  Vilemaw: {at: left}
  left: {controller: Bo}
---
title: An equal enemy still deals its damage
players:
  Ana:
    base: [{might: 8, id: raider}]
  Bo:
    at: {left: [Vilemaw]}
steps:
  - Ana moves raider to left
expect:
  Vilemaw: {at: trash}
  raider: {at: trash}
---
title: A hold draws an extra card
phase: start
players:
  Ana:
    at: {left: [Vilemaw]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {drew: 2}
---
title: A smaller enemy still deals damage in a Challenge
players:
  Ana:
    at: {left: [Vilemaw]}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Challenge targeting Vilemaw, foe
expect:
  Vilemaw: {damage: 3}
  foe: {at: trash}
