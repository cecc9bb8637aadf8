title: Unpaid, it takes only a small unit at a battlefield
players:
  Ana:
    hand: [Conscription]
  Bo:
    base: [{might: 1, id: home}]
    at: {left: [{might: 3, id: small}, {might: 4, id: big}]}
steps:
  - illegal: Ana plays Conscription targeting big
  - illegal: Ana plays Conscription targeting home
  - Ana plays Conscription targeting small
expect:
  small: {controller: Ana, at: Ana's base, exhausted: true}
---
title: Five XP lifts the Might limit
players:
  Ana:
    xp: 6
  Bo:
    at: {left: [{might: 9, id: big}]}
steps:
  - Ana plays Conscription with the additional cost targeting big
expect:
  big: {controller: Ana, at: Ana's base, exhausted: true}
  Ana: {xp: 1, paid: {energy: 5, power: 2}}
---
title: Pumped past three Might, the unit stays with its owner
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Conscription targeting guard
  - Bo responds with Discipline targeting guard
expect:
  guard: {at: left, controller: Bo, exhausted: false}
---
title: A unit that grows on changing sides is still exhausted and recalled
players:
  Ana:
    legend: Wuju Master
    xp: 6
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Conscription targeting guard
expect:
  guard: {at: base, controller: Ana, exhausted: true, might: 4}
