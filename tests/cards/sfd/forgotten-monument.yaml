title: On a second turn it gives control but no conquest
battlefields: {left: Forgotten Monument}
turn_number: 2
players:
  Ana:
    base: [Plundering Poro, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves Plundering Poro to left
  - settle
  - check: {Ana: {points: 0}}
  - Ana moves scout to right
expect:
  left: {controller: Ana}
  Ana: {points: 1, controls: {Gold: 0}}
---
title: On a third turn it scores
battlefields: {left: Forgotten Monument}
turn_number: 3
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Ana: {points: 1}
---
title: An early hold gives no point and sets off nothing
battlefields: {left: Forgotten Monument}
turn_number: 2
phase: start
players:
  Ana: {at: {left: [Ahri Alluring]}}
  Bo: {}
expect:
  Ana: {points: 0}
