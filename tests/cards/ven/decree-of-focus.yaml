title: Helps the unit that a Fury spell is aimed at, for the turn
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: guard}, {might: 2, id: other}]}
    hand: [Decree of Focus]
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - illegal: Ana responds with Decree of Focus targeting other
  - Ana responds with Decree of Focus targeting guard
  - settle
  - check:
      guard: {might: 6, damage: 3}
  - Bo ends the turn
expect:
  guard: {might: 2, at: left}
  Decree of Focus: {has: [Reaction]}
---
title: Helps a unit fighting a Fury enemy
attacker: Ana
players:
  Ana:
    at: {left: [{might: 2, id: raider}]}
  Bo:
    at: {left: [Blazing Scorcher]}
steps:
  - Ana plays Decree of Focus targeting raider
expect:
  raider: {might: 6, at: left}
  Blazing Scorcher: {at: trash}
---
title: Enemies and spells of other domains do not qualify
attacker: Ana
players:
  Ana:
    at: {left: [{might: 2, id: raider}]}
    hand: [Decree of Focus]
  Bo:
    at: {left: [Shipyard Skulker]}
steps:
  - illegal: Ana plays Decree of Focus targeting raider
  - Bo plays Gust targeting raider
  - illegal: Ana responds with Decree of Focus targeting raider
expect:
  raider: {at: hand}
---
title: The Might is lost if the Fury spell is countered first
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: monk}]}}
steps:
  - Ana plays Hextech Ray targeting monk
  - Bo responds with Decree of Focus targeting monk
  - Bo responds with Wind Wall targeting Hextech Ray
expect:
  monk: {might: 2}
