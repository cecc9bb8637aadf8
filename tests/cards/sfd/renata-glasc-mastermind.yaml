title: At a battlefield she buys a card and a point
players:
  Ana:
    at: {left: [Renata Glasc Mastermind]}
  Bo: {}
steps:
  - Ana activates Renata Glasc Mastermind ability 1
  - resolve
  - check: {Ana: {drew: 1, paid: {energy: 1, power: 1}}, Renata Glasc Mastermind: {exhausted: false}}
  - Ana activates Renata Glasc Mastermind ability 2
expect:
  Renata Glasc Mastermind: {exhausted: true}
  Ana: {points: 1, paid: {energy: 5, power: 5}}
---
title: In base neither ability can be used
players:
  Ana:
    base: [Renata Glasc Mastermind]
  Bo: {}
steps:
  - illegal: Ana activates Renata Glasc Mastermind ability 1
  - illegal: Ana activates Renata Glasc Mastermind ability 2
expect:
  Ana: {points: 0, drew: 0}
