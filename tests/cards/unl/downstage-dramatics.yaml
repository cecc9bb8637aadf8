title: Two cards with Repeat
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
expect:
  Ana: {drew: 2, paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Downstage Dramatics]
  Bo: {}
expect:
  Downstage Dramatics: {has: [Reaction]}
