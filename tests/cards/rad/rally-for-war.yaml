title: Three Recruits storm an enemy battlefield
players:
  Ana:
    hand: [Rally for War]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Rally for War targeting right
  - Ana plays Rally for War targeting left
  - resolve
  - check:
      Ana: {controls: {Recruit: 3}}
      Recruit: {at: left}
expect:
  guard: {at: trash}
  Ana: {controls: {Recruit: 1}, points: 1}
---
title: No Recruits come once the battlefield is empty
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Rally for War targeting left
  - Bo responds with Flash targeting guard
expect:
  Ana: {controls: {Recruit: 0}}
---
title: The battlefield may be written as where they go
players:
  Ana: {}
  Bo:
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: other}]}
steps:
  - Ana plays Rally for War to left
expect:
  guard: {at: trash}
  other: {at: right}
