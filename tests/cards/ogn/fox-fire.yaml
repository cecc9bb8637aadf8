title: It kills 4 Might in all, at one battlefield
players:
  Ana: {hand: [Fox-Fire]}
  Bo:
    base: [{might: 1, id: reserve}]
    at: {left: [{might: 3, id: guard}, {might: 1, id: archer}, {might: 2, id: healer}], right: [{might: 1, id: lookout}]}
steps:
  - illegal: Ana plays Fox-Fire targeting guard and healer
  - illegal: Ana plays Fox-Fire targeting guard and lookout
  - illegal: Ana plays Fox-Fire targeting reserve
  - Ana plays Fox-Fire targeting guard and archer
expect:
  guard: {at: trash}
  archer: {at: trash}
  healer: {at: left}
  Fox-Fire: {has: [Hidden, Action]}
---
title: When the total grows, Ana picks what still fits
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Fox-Fire targeting guard, archer
  - Bo responds with Discipline targeting guard
choices:
  - Ana picks guard for Fox-Fire
expect:
  guard: {at: trash}
  archer: {at: left}
