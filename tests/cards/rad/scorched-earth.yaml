title: Five damage is shared out at one battlefield
players:
  Ana:
    hand: [Scorched Earth]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 4, id: brute}], right: [{might: 2, id: lookout}]}
steps:
  - illegal: Ana plays Scorched Earth targeting guard and lookout
  - Ana plays Scorched Earth targeting guard and brute
choices:
  - Ana picks guard 3, brute 2 for Scorched Earth
expect:
  guard: {at: trash}
  brute: {damage: 2}
  Scorched Earth: {has: [Action]}
---
title: What was meant for a unit that left goes to the rest
players:
  Ana: {}
  Bo:
    at: {left: [{might: 6, id: guard}, {might: 2, id: other}]}
steps:
  - Ana plays Scorched Earth targeting guard, other
  - Bo responds with Flash targeting other
expect:
  guard: {damage: 5}
  other: {at: base, damage: 0}
