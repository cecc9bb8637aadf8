title: The bonus needs exactly one companion
players:
  Ana:
    base: [Hand Hammer, {might: 1, id: archer}, {might: 1, id: squire}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana equips Hand Hammer to ally
  - settle
  - check:
      ally: {might: 3}
  - Ana moves archer to left
  - check:
      ally: {might: 5}
  - Ana moves squire to left
expect:
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: A pair in the base gets no bonus
players:
  Ana:
    base: [{might: 2, id: ally, equipment: [Hand Hammer]}, {might: 1, id: pal}]
  Bo: {}
expect:
  ally: {might: 3}
---
title: Enemies are not counted
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: smith, equipment: [Hand Hammer]}, {might: 1, id: ally}]}}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - stop
expect:
  smith: {might: 5}
