title: Empowering a unit charges a Might reduction
players:
  Ana:
    legend: Soul's Reflection
    base: [Solari Sunhawk]
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana activates legend targeting guard
  - Ana empowers Solari Sunhawk
  - settle
  - check:
      Soul's Reflection: {empowered: true}
  - illegal: Ana activates legend targeting reserve
  - Ana activates legend targeting guard
expect:
  guard: {might: 1}
  Soul's Reflection: {empowered: false, exhausted: true}
---
title: An opponent's empowering does not charge it
players:
  Ana:
    base: [Solari Sunhawk]
  Bo:
    legend: Soul's Reflection
steps:
  - Ana empowers Solari Sunhawk
expect:
  Soul's Reflection: {empowered: false}
---
title: Empowering what is already empowered does not charge it
players:
  Ana: {legend: Soul's Reflection, base: [{might: 2, id: ally, empowered: true}]}
  Bo: {}
steps:
  - Ana plays Sanction with mode 1 targeting ally
expect:
  Soul's Reflection: {empowered: false}
