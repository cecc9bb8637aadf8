title: One death sets off the others at that battlefield only
players:
  Ana:
    at: {left: [{card: Bomb, id: fuse}, {card: Bomb, id: near}], right: [{card: Bomb, id: far}]}
  Bo:
    at: {left: [{might: 9, id: giant}], right: [{might: 3, id: guard}]}
steps:
  - Ana plays Detonate targeting fuse
expect:
  giant: {damage: 4}
  guard: {damage: 0}
  near: {at: gone}
  far: {at: right, has: [Deploy]}
---
title: It goes off when an opponent holds there
players:
  Ana:
    at: {left: [Bomb]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Bomb: {at: gone}
  guard: {at: trash}
  Bo: {points: 1}
---
title: With no enemy there to target, the other Bombs stay
players:
  Ana: {at: {left: [{card: Bomb, id: first}, {card: Bomb, id: second}, {might: 1, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Salvage targeting first
expect:
  first: {at: gone}
  second: {at: left}
