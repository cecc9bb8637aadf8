title: Heals her side here and sends one attacker home
turn: Bo
players:
  Ana:
    base: [{might: 3, id: pal, damage: 1}]
    at: {left: [{might: 3, id: ally, damage: 2}]}
  Bo:
    base: [{might: 4, id: raider, damage: 1}, {might: 2, id: brute}]
steps:
  - Bo moves raider and brute to left
  - Ana plays Janna Savior to left
  - resolve
  - stop
choices:
  - Ana targets raider with Janna Savior
expect:
  ally: {damage: 0}
  pal: {damage: 1}
  raider: {at: base, damage: 1}
  brute: {at: left}
---
title: Heals with no enemy around
players:
  Ana:
    base: [{might: 3, id: ally, damage: 2}]
  Bo: {}
steps:
  - Ana plays Janna Savior
expect:
  ally: {damage: 0}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Janna Savior]
  Bo: {}
expect:
  Janna Savior: {has: [Reaction]}
---
title: Bounced in response, she heals and moves nobody
attacker: Ana
players:
  Ana: {at: {left: [{might: 2, id: raider}]}}
  Bo: {at: {left: [{might: 3, id: guard, damage: 2}]}}
steps:
  - Bo plays Janna Savior to left
  - Ana responds with Gust targeting Janna Savior
  - resolve chain
  - stop
choices:
  - Bo targets raider with Janna Savior
expect:
  guard: {damage: 2}
  raider: {at: left}
