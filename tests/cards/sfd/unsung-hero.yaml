title: Draws two if it died at five Might
players:
  Ana: {}
  Bo:
    base: [{card: Unsung Hero, this_turn: +3}]
steps:
  - Ana plays Vengeance targeting Unsung Hero
expect:
  Bo: {drew: 2}
---
title: Nothing at four
players:
  Ana: {}
  Bo:
    base: [{card: Unsung Hero, this_turn: +2}]
steps:
  - Ana plays Vengeance targeting Unsung Hero
expect:
  Unsung Hero: {at: trash}
  Bo: {drew: 0}
---
title: Assault counts when it dies attacking
players:
  Ana: {base: [{card: Unsung Hero, keywords: [Assault 3]}]}
  Bo: {at: {left: [{might: 9, id: guard}]}}
steps:
  - Ana moves Unsung Hero to left
expect:
  Ana: {drew: 2}
