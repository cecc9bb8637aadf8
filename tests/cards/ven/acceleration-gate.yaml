title: Four things are readied, but not five
players:
  Ana:
    base: [{might: 2, id: ally, exhausted: true}, {might: 2, id: scout, exhausted: true}, {might: 4, id: brute, exhausted: true}, {might: 1, id: tired, exhausted: true}, {card: Orb of Regret, exhausted: true}]
    hand: [Acceleration Gate]
  Bo: {}
steps:
  - illegal: Ana plays Acceleration Gate targeting ally, scout, brute, tired and Orb of Regret
  - Ana plays Acceleration Gate targeting ally, scout, brute and Orb of Regret
expect:
  ally: {exhausted: false}
  scout: {exhausted: false}
  brute: {exhausted: false}
  Orb of Regret: {exhausted: false}
  tired: {exhausted: true}
---
title: A rune can be among them
players:
  Ana:
    pool: {energy: 3, Mind: 1}
    exhausted_runes: {Fury: 2}
  Bo: {}
steps:
  - Ana plays Acceleration Gate targeting a Fury rune
expect:
  Ana: {ready_runes: 1}
