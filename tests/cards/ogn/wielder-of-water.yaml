title: Stronger in a solo attack, but not while idle
players:
  Ana: {base: [Wielder of Water]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - check:
      Wielder of Water: {might: 2}
  - Ana moves Wielder of Water to left
  - check:
      Wielder of Water: {might: 4}
expect:
  guard: {at: trash}
  Wielder of Water: {at: left, might: 2}
---
title: Stronger in a solo defence
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo: {at: {left: [Wielder of Water]}}
steps:
  - Ana moves raider to left
  - stop
expect:
  Wielder of Water: {might: 4}
---
title: No bonus in company
players:
  Ana: {base: [Wielder of Water, {might: 2, id: ally}]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Wielder of Water and ally to left
  - stop
expect:
  Wielder of Water: {might: 2}
