title: Five damage over three enemies kills two and earns two XP
players:
  Ana:
    base: [{might: 5, id: ally}]
    hand: [Alpha Strike]
  Bo:
    base: [{might: 1, id: home}]
    at: {left: [{might: 1, id: small}, {might: 4, id: big}], right: [{might: 2, id: other}]}
steps:
  - illegal: Ana plays Alpha Strike targeting ally and home
  - Ana plays Alpha Strike targeting ally, small, other and big
choices:
  - Ana picks small 1, other 2, big 2 for Alpha Strike
expect:
  small: {at: trash}
  other: {at: trash}
  big: {damage: 2}
  ally: {damage: 0}
  Ana: {xp: 2}
  Alpha Strike: {has: [Action]}
---
title: A saved unit earns no XP
players:
  Ana:
    base: [{might: 4, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 2, id: other}]}
    base: [Zhonya's Hourglass]
steps:
  - Ana plays Alpha Strike targeting ally, guard, other
choices:
  - Ana picks guard 2, other 2 for Alpha Strike
expect:
  Ana: {xp: 1}
---
title: A survivor finished off afterwards earns none
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Alpha Strike targeting ally, guard
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Ana: {xp: 0}
