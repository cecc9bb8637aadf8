title: Drops onto a lone enemy but not onto a pair
players:
  Ana:
    hand: [Arachnoid Horror]
  Bo:
    at: {left: [{might: 2, id: lone}], right: [{might: 2, id: foe}, {might: 2, id: other}]}
steps:
  - illegal: Ana plays Arachnoid Horror to right
  - Ana plays Arachnoid Horror to left
expect:
  Arachnoid Horror: {at: left, has: [Hunt 2]}
  lone: {at: trash}
  Ana: {xp: 2, points: 1}
---
title: Lends the same permission to friends
players:
  Ana:
    base: [Arachnoid Horror]
    hand: [Shipyard Skulker]
  Bo:
    at: {left: [{might: 2, id: lone}], right: [{might: 2, id: foe}, {might: 2, id: other}]}
steps:
  - illegal: Ana plays Shipyard Skulker to right
  - Ana plays Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: left}
  lone: {at: trash}
---
title: A token may be played onto a lone enemy
players:
  Ana:
    base: [Arachnoid Horror]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Sprite Burst
choices:
  - Ana picks left for Sprite Burst
  - Ana picks left for Sprite Burst
expect:
  guard: {at: trash}
  left: {controller: Ana}
