title: The victim's controller gets two cards
players:
  Ana: {hand: [Hidden Blade]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Hidden Blade targeting reserve
  - Ana plays Hidden Blade targeting giant
expect:
  giant: {at: trash}
  Bo: {drew: 2}
  Ana: {drew: 0}
  Hidden Blade: {has: [Hidden, Action]}
---
title: A token's controller draws, and a thief does
players:
  Ana: {at: {left: [{might: 3, id: guard, owner: Bo}]}}
  Bo: {at: {right: [Recruit]}}
steps:
  - Ana plays Hidden Blade targeting guard
  - Ana plays Hidden Blade targeting Recruit
expect:
  Ana: {drew: 2}
  Bo: {drew: 2}
---
title: From facedown, a unit that leaves for another battlefield escapes
attacker: Bo
turn: Bo
players:
  Ana: {at: {left: [{might: 2, id: scout}]}, hidden: {left: Hidden Blade}}
  Bo: {at: {left: [{might: 3, id: guard}], right: [{might: 1, id: archer}]}, hidden: {right: Tideturner}}
steps:
  - Ana plays Hidden Blade from hidden targeting guard
  - Bo responds with Tideturner from hidden
  - resolve chain
  - stop
choices:
  - Bo targets guard with Tideturner
expect:
  guard: {at: right}
  Bo: {drew: 0}
