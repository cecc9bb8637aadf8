title: One Gold for a small enemy at a battlefield
players:
  Ana:
    hand: [Blood Money]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 2, id: guard}, {might: 3, id: brute}]}
steps:
  - illegal: Ana plays Blood Money targeting brute
  - illegal: Ana plays Blood Money targeting foe
  - Ana plays Blood Money targeting guard
expect:
  guard: {at: trash}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: Two Gold for a friend
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Blood Money targeting ally
expect:
  ally: {at: trash}
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Blood Money]
  Bo: {}
expect:
  Blood Money: {has: [Action]}
---
title: A saved unit still pays out
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: foe}]}, base: [Zhonya's Hourglass]}
steps:
  - Ana plays Blood Money targeting foe
expect:
  foe: {at: base}
  Ana: {controls: {Gold: 1}}
---
title: A unit that outgrows it pays nothing
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Blood Money targeting foe
  - Bo responds with Discipline targeting foe
expect:
  foe: {at: left}
  Ana: {controls: {Gold: 0}}
