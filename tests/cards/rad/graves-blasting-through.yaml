title: Attacking, he hits every enemy there and adds nothing in combat
players:
  Ana:
    base: [Graves Blasting Through]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 4, id: guard}, {might: 5, id: brute, stunned: true}]}
steps:
  - Ana moves Graves Blasting Through to left
  - resolve
  - check:
      guard: {at: trash}
      brute: {damage: 4}
      reserve: {damage: 0}
      Graves Blasting Through: {damage: 0}
expect:
  brute: {at: left}
  Graves Blasting Through: {at: base}
---
title: Defending, he spares his friends
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [Graves Blasting Through, {might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  raider: {at: trash}
  guard: {at: left, damage: 0}
---
title: Sent home in response, he hits nobody
players:
  Ana:
    base: [Graves Blasting Through]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Graves to left
  - Ana responds with Flash targeting Graves
expect:
  guard: {at: left}
