title: One card goes and three come
players:
  Ana:
    hand: [The Good Stuff, Cleave]
  Bo: {}
steps:
  - Ana plays The Good Stuff to left
expect:
  Cleave: {at: trash}
  Ana: {drew: 3, hand: 3}
  The Good Stuff: {at: left, has: [Deploy]}
---
title: Holding its battlefield returns it
phase: start
players:
  Ana:
    at: {left: [{card: The Good Stuff, id: near}, {might: 2, id: holder}], right: [{card: The Good Stuff, id: far}]}
  Bo: {}
steps:
  - settle
expect:
  near: {at: hand}
  far: {at: right}
---
title: An empty hand still draws three
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays The Good Stuff to left
expect:
  Ana: {hand: 3}
---
title: The Good Stuff dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [The Good Stuff]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  The Good Stuff: {at: trash}
  Bo: {points: 1}
