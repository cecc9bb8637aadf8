title: Doubles again with each use, for the turn
players:
  Ana:
    base: [Vi Hotheaded]
  Bo: {}
steps:
  - Ana activates Vi Hotheaded
  - Ana activates Vi Hotheaded
  - resolve
  - check: {Vi Hotheaded: {might: 12}}
  - Ana ends the turn
expect:
  Vi Hotheaded: {might: 3}
  Ana: {paid: {energy: 4, power: 2}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Vi Hotheaded]
  Bo: {}
expect:
  Vi Hotheaded: {has: [Deflect]}
