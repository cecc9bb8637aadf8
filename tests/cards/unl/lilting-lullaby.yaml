title: Bo loses the spell and casts no more that turn, though units are fine
turn: Bo
players:
  Ana:
    at: {left: [{might: 3, id: guard}]}
  Bo:
    hand: [Hextech Ray, Discipline, Shipyard Skulker]
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Lilting Lullaby targeting Hextech Ray
  - settle
  - illegal: Bo plays Discipline targeting guard
  - Bo plays Shipyard Skulker
  - Bo ends the turn
  - Ana plays Cleave targeting guard
  - Bo responds with Discipline targeting guard
expect:
  guard: {at: left, might: 5}
  Hextech Ray: {at: trash}
  Shipyard Skulker: {at: base}
  Lilting Lullaby: {has: [Reaction]}
---
title: A facedown spell is barred as well
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Lotus Trap}
  Bo: {}
steps:
  - Ana plays Cleave targeting holder
  - Bo responds with Lilting Lullaby targeting Cleave
  - settle
  - illegal: Ana plays Lotus Trap from hidden targeting holder
expect:
  Lotus Trap: {at: hidden}
