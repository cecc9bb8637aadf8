title: Every buff on Ana's side counts double for the turn
players:
  Ana:
    base: [{might: 2, id: ally}, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}]
    hand: [Stand United]
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - illegal: Ana plays Stand United targeting foe
  - Ana plays Stand United targeting ally
  - resolve chain
  - check:
      ally: {might: 4, buffed: true}
      veteran: {might: 4}
      novice: {might: 2}
      foe: {might: 3}
  - Ana ends the turn
expect:
  ally: {might: 3}
  veteran: {might: 3}
  Stand United: {has: [Hidden, Action]}
---
title: From facedown it buffs there and boosts everywhere, later buffs included
players:
  Ana: {legend: Blind Monk, base: [{might: 2, id: scout, buffed: true}, {might: 2, id: archer}], at: {left: [{might: 2, id: guard}]}, hidden: {left: Stand United}}
  Bo: {}
steps:
  - illegal: Ana plays Stand United from hidden targeting archer
  - Ana plays Stand United from hidden targeting guard
  - Ana activates legend targeting archer
expect:
  scout: {might: 4}
  guard: {might: 4}
  archer: {might: 4}
---
title: The boost comes even if the target is gone, once for each buff
players:
  Ana: {base: [{card: Lee Sin Ascetic, buffs: 2}], at: {left: [{might: 2, id: guard}]}}
  Bo: {}
steps:
  - Ana plays Stand United targeting guard
  - Bo responds with Gust targeting guard
expect:
  Lee Sin Ascetic: {might: 9}
