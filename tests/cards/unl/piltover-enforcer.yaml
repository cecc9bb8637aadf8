title: Three damage to spare readies the attacker
players:
  Ana:
    legend: Piltover Enforcer
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
choices:
  - Ana targets raider with Piltover Enforcer
expect:
  raider: {exhausted: false}
  Piltover Enforcer: {exhausted: true}
---
title: Two to spare is not enough
players:
  Ana:
    legend: Piltover Enforcer
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  raider: {exhausted: true, at: left}
  Piltover Enforcer: {exhausted: false}
