title: He can't pick the same mode twice in a turn
players:
  Ana: {legend: Blind Monk, base: [{card: Udyr Wildman, buffed: true}]}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana activates Udyr Wildman targeting reserve with mode 1
  - Ana activates Udyr Wildman targeting guard with mode 1
  - Ana activates legend targeting Udyr Wildman
  - illegal: Ana activates Udyr Wildman targeting guard with mode 1
  - Ana activates Udyr Wildman targeting guard with mode 2
expect:
  guard: {damage: 2, stunned: true}
  Udyr Wildman: {buffed: false}
---
title: One buff readies him and the next lends him Ganking
players:
  Ana:
    legend: Blind Monk
    base: [{card: Udyr Wildman, buffed: true, exhausted: true}]
  Bo: {}
steps:
  - Ana activates Udyr Wildman with mode 3
  - illegal: Ana activates Udyr Wildman with mode 4
  - Ana activates legend targeting Udyr Wildman
  - Ana activates Udyr Wildman with mode 4
  - resolve chain
  - check:
      Udyr Wildman: {exhausted: false, has: [Ganking]}
  - Ana ends the turn
expect:
  Udyr Wildman: {lacks: [Ganking]}
---
title: A mode and its target go in the step
players:
  Ana: {base: [{card: Udyr Wildman, buffed: true}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana activates Udyr Wildman with mode 2 targeting guard
expect:
  guard: {stunned: true}
  Udyr Wildman: {buffed: false}
