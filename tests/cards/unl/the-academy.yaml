title: After a hold one spell can be repeated for its own cost
phase: start
battlefields: {left: The Academy}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Discipline, Cleave]
  Bo: {}
steps:
  - settle
  - Ana plays Discipline with Repeat targeting ally then ally
  - illegal: Ana plays Cleave with Repeat targeting ally then ally
expect:
  ally: {might: 6}
  Ana: {paid: {energy: 4, power: 0}, drew: 3}
---
title: The Repeat cost includes the Power
phase: start
battlefields: {left: The Academy}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {right: [{might: 9, id: giant}]}
steps:
  - settle
  - Ana plays Hextech Ray with Repeat targeting giant then giant
expect:
  giant: {damage: 6}
  Ana: {paid: {energy: 2, power: 2}}
