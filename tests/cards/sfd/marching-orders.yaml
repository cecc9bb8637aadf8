title: A unit in base trades blows with two at a battlefield
players:
  Ana:
    base: [{might: 6, id: ally}]
    hand: [Marching Orders]
  Bo:
    base: [{might: 1, id: foe}]
    at: {left: [{might: 2, id: guard}, {might: 3, id: brute}]}
steps:
  - illegal: Ana plays Marching Orders targeting ally and foe
  - Ana plays Marching Orders targeting ally and guard then ally and brute with Repeat
expect:
  ally: {damage: 5}
  guard: {at: trash}
  brute: {at: trash}
  Ana: {paid: {energy: 6, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Marching Orders]
  Bo: {}
expect:
  Marching Orders: {has: [Action]}
---
title: A friend with lethal damage still fights the repeat
players:
  Ana: {base: [{might: 3, id: ally}]}
  Bo: {at: {left: [{might: 3, id: first}, {might: 3, id: second}]}}
steps:
  - Ana plays Marching Orders with Repeat targeting ally and first then ally and second
expect:
  ally: {at: trash}
  first: {at: trash}
  second: {at: trash}
---
title: With the enemy in base, neither is hurt
players:
  Ana: {base: [{might: 3, id: ally}]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Marching Orders targeting ally and foe
  - Bo responds with Flash targeting foe
expect:
  ally: {damage: 0}
  foe: {at: base, damage: 0}
