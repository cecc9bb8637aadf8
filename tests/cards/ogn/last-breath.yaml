title: Ana's unit readies and strikes without being struck back
players:
  Ana: {base: [{might: 4, id: ally, exhausted: true}], hand: [Last Breath]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - illegal: Ana plays Last Breath targeting ally and reserve
  - Ana plays Last Breath targeting ally and giant
expect:
  ally: {exhausted: false, damage: 0}
  giant: {damage: 4}
  Last Breath: {has: [Action]}
---
title: The unit readies though its victim has fled
players:
  Ana: {base: [{might: 4, id: brute, exhausted: true}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Last Breath targeting brute, guard
  - Bo responds with Flash targeting guard
expect:
  brute: {exhausted: false}
  guard: {at: base, damage: 0}
