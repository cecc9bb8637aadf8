title: A lone defender shrinks and a lone attacker does not
battlefields: {left: Forbidding Waste}
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - check:
      guard: {might: 4}
  - Ana moves raider to left
  - check:
      guard: {might: 2}
      raider: {might: 3}
expect:
  guard: {at: trash}
  raider: {at: left}
---
title: Two defenders keep their Might
attacker: Ana
battlefields: {left: Forbidding Waste}
players:
  Ana:
    at: {left: [{might: 3, id: raider}]}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 3, id: other}]}
steps:
  - stop
expect:
  guard: {might: 4}
  other: {might: 3}
---
title: A defender left alone by a death can die of the loss
battlefields: {left: Forbidding Waste}
players:
  Ana:
    base: [{might: 1, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 4, id: other, damage: 2}]}
steps:
  - Ana moves raider to left
  - Ana plays Hextech Ray targeting guard
expect:
  other: {at: trash}
  Ana: {points: 1}
