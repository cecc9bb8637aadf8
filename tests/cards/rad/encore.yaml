title: Damage and Recruits
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Encore targeting guard with mode 1 and mode 2
expect:
  guard: {damage: 2}
  Ana: {controls: {Recruit: 2}, drew: 0}
---
title: Might for two and the better of two cards
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: scout}]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Encore targeting ally and scout with mode 3 and mode 4
choices:
  - Ana picks Gust for Encore
expect:
  ally: {might: 3}
  scout: {might: 3}
  Gust: {at: hand}
  Cleave: {at: deck}
  Ana: {deck_top: [Flash], controls: {Recruit: 0}}
---
title: One mode cannot be taken twice
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - illegal: Ana plays Encore with mode 1, mode 1 targeting foe, foe
expect:
  foe: {damage: 0}
