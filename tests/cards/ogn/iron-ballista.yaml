title: It can't fire on the turn it arrives
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Iron Ballista
  - illegal: Ana activates Iron Ballista targeting guard
expect:
  Iron Ballista: {at: base, exhausted: true}
---
title: Once ready it shoots a unit outside the bases
players:
  Ana: {base: [Iron Ballista]}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana activates Iron Ballista targeting reserve
  - Ana activates Iron Ballista targeting guard
expect:
  guard: {damage: 2}
  Iron Ballista: {exhausted: true}
