title: Exhausting a friend yields a card and an exhausted rune
players:
  Ana:
    runes: {Calm: 1}
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Life from Stone
expect:
  ally: {exhausted: true}
  Ana: {drew: 1, runes: 2, ready_runes: 0}
  Life from Stone: {has: [Reaction]}
---
title: It cannot be played without a ready friend
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana plays Life from Stone
expect:
  Life from Stone: {at: hand}
