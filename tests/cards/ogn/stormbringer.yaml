title: A unit in the base blasts one battlefield and then goes there
players:
  Ana:
    base: [{might: 5, id: brute}]
    at: {right: [{might: 5, id: ally}]}
    hand: [Stormbringer]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 5, id: guard}, {might: 7, id: giant}]}
steps:
  - illegal: Ana plays Stormbringer targeting ally and left
  - Ana plays Stormbringer targeting brute and left
  - resolve chain
  - stop
expect:
  guard: {at: trash}
  giant: {damage: 5}
  reserve: {at: base, damage: 0}
  brute: {at: left, damage: 0, role: attacker}
---
title: The battlefield can be given as the destination
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Stormbringer targeting brute to left
expect:
  guard: {at: trash}
  brute: {at: left}
  Ana: {points: 1}
---
title: With the unit gone there is no damage
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Stormbringer targeting brute, left
  - Ana responds with Retreat targeting brute
expect:
  guard: {at: left, damage: 0}
