title: It is cashed in for any Power, even on a chain
players:
  Ana:
    at: {left: [{might: 3, id: holder}]}
  Bo:
    runes: {Mind: 2}
    base: [Gold]
    at: {right: [{might: 3, id: guard}]}
    hand: [Ki Barrier]
steps:
  - Ana plays Hextech Ray targeting guard
  - illegal: Bo responds with Ki Barrier targeting guard
  - Bo responds by activating Gold
  - Bo responds with Ki Barrier targeting guard
expect:
  Gold: {at: gone}
  guard: {at: right, damage: 0}
  Bo: {runes: 2, paid: {energy: 2, power: 1}}
---
title: An exhausted one cannot be used
players:
  Ana:
    base: [{card: Gold, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana activates Gold
expect:
  Gold: {at: base}
