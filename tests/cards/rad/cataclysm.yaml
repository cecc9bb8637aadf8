title: A friend is thrown into a fight in which only she may play spells
players:
  Ana:
    base: [{might: 3, id: raider, exhausted: true}]
    hand: [Cataclysm, Discipline]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hand: [Stupefy]
steps:
  - illegal: Ana plays Cataclysm targeting raider to right
  - Ana plays Cataclysm targeting raider to left
  - Ana plays Discipline targeting raider
  - illegal: Bo responds with Stupefy targeting raider
  - settle
  - check:
      guard: {at: trash}
      raider: {at: left}
  - Ana ends the turn
  - Bo plays Stupefy targeting raider
expect:
  raider: {might: 2}
---
title: A response can spoil the move but not the ban on spells
players:
  Ana:
    base: [{might: 5, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Cataclysm targeting ally to left
  - Bo responds with Flash targeting guard
  - Ana plays Cleave targeting ally
  - illegal: Bo responds with Discipline targeting guard
expect:
  ally: {at: base}
---
title: The battlefield may be listed among the targets
players:
  Ana:
    base: [{might: 9, id: ally}]
  Bo:
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: other}]}
steps:
  - Ana plays Cataclysm targeting ally, left
expect:
  guard: {at: trash}
  other: {at: right}
