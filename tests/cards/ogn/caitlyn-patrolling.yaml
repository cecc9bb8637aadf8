title: From a battlefield she shoots for her current Might
players:
  Ana: {at: {left: [{card: Caitlyn Patrolling, buffed: true}]}}
  Bo:
    base: [{might: 6, id: reserve}]
    at: {right: [{might: 6, id: guard}]}
steps:
  - illegal: Ana activates Caitlyn Patrolling targeting reserve
  - Ana activates Caitlyn Patrolling targeting guard
expect:
  guard: {damage: 4}
  Caitlyn Patrolling: {exhausted: true}
---
title: She can't shoot from the base
players:
  Ana: {base: [Caitlyn Patrolling]}
  Bo: {at: {right: [{might: 6, id: guard}]}}
steps:
  - illegal: Ana activates Caitlyn Patrolling targeting guard
expect:
  guard: {damage: 0}
---
title: Combat damage reaches her last
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [Caitlyn Patrolling, {might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
expect:
  Caitlyn Patrolling: {at: left}
  guard: {at: trash}
---
title: Sent to base in response she still shoots, and sent to hand she doesn't
players:
  Ana: {at: {left: [{card: Caitlyn Patrolling, id: first}, {card: Caitlyn Patrolling, id: second}]}}
  Bo: {at: {right: [{might: 9, id: guard}]}}
steps:
  - Ana activates first targeting guard
  - Ana responds with Flash targeting first
  - Ana activates second targeting guard
  - Bo responds with Gust targeting second
expect:
  guard: {damage: 3}
