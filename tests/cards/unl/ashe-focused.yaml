title: The card comes back when Bo holds, even with Ashe dead
players:
  Ana: {}
  Bo:
    hand: [Cleave, Gust]
    at: {left: [{might: 2, id: holder}]}
steps:
  - Ana plays Ashe Focused
  - settle
  - check:
      Gust: {at: banishment}
      Cleave: {at: hand}
  - Ana plays Vengeance targeting Ashe Focused
  - Ana ends the turn
choices:
  - Ana picks Gust for Ashe Focused
expect:
  Gust: {at: hand}
---
title: A conquest does not bring it back
players:
  Ana: {}
  Bo:
    hand: [Gust]
    base: [{might: 2, id: scout}]
steps:
  - Ana plays Ashe Focused
  - Ana ends the turn
  - Bo moves scout to left
expect:
  Gust: {at: banishment}
  Bo: {points: 1}
---
title: Ana's own hold brings nothing back
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Ashe Focused
  - Ana ends the turn
  - Bo ends the turn
expect:
  Cleave: {at: banishment}
  Ana: {points: 1}
