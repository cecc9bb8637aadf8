title: At five XP it only moves an enemy
players:
  Ana:
    xp: 5
    base: [{might: 2, id: ally}]
    hand: [Skyward Strike]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Skyward Strike targeting ally to right
  - Ana plays Skyward Strike targeting guard to base
expect:
  guard: {at: base, stunned: false}
---
title: At six XP it also stuns one
players:
  Ana:
    xp: 6
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Skyward Strike targeting guard and foe to base
expect:
  guard: {at: base, stunned: false}
  foe: {stunned: true}
---
title: The stun lands though the unit to be moved has gone
players:
  Ana:
    xp: 6
  Bo:
    base: [{might: 3, id: foe}, {might: 3, id: other}]
steps:
  - Ana plays Skyward Strike targeting foe, other to left
  - Bo responds with Retreat targeting foe
expect:
  other: {stunned: true}
  foe: {at: hand}
---
title: One unit can be both moved and stunned
players:
  Ana:
    xp: 6
  Bo:
    at: {left: [{might: 3, id: foe}]}
steps:
  - Ana plays Skyward Strike targeting foe, foe to base
expect:
  foe: {at: base, stunned: true}
