title: Attacking, she weakens a defender for the turn
players:
  Ana: {base: [Ahri Inquisitive]}
  Bo:
    at: {left: [{might: 7, id: giant}], right: [{might: 4, id: lookout}]}
steps:
  - Ana moves Ahri Inquisitive to left
  - settle
  - check:
      giant: {might: 5}
      lookout: {might: 4}
  - Ana ends the turn
expect:
  giant: {might: 7}
---
title: Defending, she weakens an attacker, but not below 1
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [Ahri Inquisitive]}}
steps:
  - Ana moves raider to left
  - resolve chain
  - stop
expect:
  raider: {might: 1}
