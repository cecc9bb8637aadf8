title: Counters a spell and turns its Energy cost into Might for the turn
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Bo plays Void Seeker targeting ally
  - Ana responds with Riposte targeting ally and Void Seeker
  - resolve chain
  - check: {ally: {might: 5, damage: 0}, Bo: {drew: 0}}
  - Bo ends the turn
expect:
  ally: {might: 2}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Riposte]
  Bo: {}
expect:
  Riposte: {has: [Reaction]}
