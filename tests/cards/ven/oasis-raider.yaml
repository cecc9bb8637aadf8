title: Behind on runes, it grows and ganks for the turn
phase: start
players:
  Ana:
    base: [Oasis Raider]
    runes: {Fury: 3}
  Bo:
    runes: {Calm: 4}
steps:
  - settle
  - check:
      Oasis Raider: {might: 6, has: [Ganking]}
  - Ana ends the turn
expect:
  Oasis Raider: {might: 4, lacks: [Ganking]}
---
title: Level on runes, it gets neither
phase: start
players:
  Ana:
    base: [Oasis Raider]
    runes: {Fury: 4}
  Bo:
    runes: {Calm: 4}
steps:
  - settle
expect:
  Oasis Raider: {might: 4, lacks: [Ganking]}
