title: The borrowed unit is readied, conquers and goes back at end of turn
players:
  Ana:
    hand: [Hostile Takeover]
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [{might: 3, id: guard, exhausted: true}]}
steps:
  - illegal: Ana plays Hostile Takeover targeting foe
  - Ana plays Hostile Takeover targeting guard
  - settle
  - check: {guard: {controller: Ana, at: left, exhausted: false}, Ana: {points: 1}}
  - Ana ends the turn
expect:
  guard: {controller: Bo, at: Bo's base}
  left: {controller: none}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Hostile Takeover]
  Bo: {}
expect:
  Hostile Takeover: {has: [Hidden]}
