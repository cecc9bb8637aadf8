title: An enemy can be moved only to its own friends
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Temptation]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Temptation targeting foe to right
  - illegal: Ana plays Temptation targeting ally to left
  - Ana plays Temptation targeting foe to left
expect:
  foe: {at: left}
---
title: Repeated, it moves two
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}, {might: 2, id: brute}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Temptation targeting foe then brute to left and left with Repeat
expect:
  foe: {at: left}
  brute: {at: left}
  Ana: {paid: {energy: 4, power: 0}}
---
title: The move fails when the friend it was to join has left
players:
  Ana: {}
  Bo: {base: [{might: 2, id: dupe}], at: {left: [{might: 2, id: lure}]}}
steps:
  - Ana plays Temptation targeting dupe to left
  - Bo responds with Retreat targeting lure
expect:
  dupe: {at: base}
