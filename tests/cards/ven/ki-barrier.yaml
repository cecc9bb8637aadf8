title: Seven damage is absorbed across two spells
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Falling Comet targeting giant
  - Bo responds with Ki Barrier targeting giant
  - settle
  - check:
      giant: {damage: 0}
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 2}
  Ki Barrier: {has: [Reaction]}
---
title: The barrier is gone next turn
players:
  Ana:
    at: {left: [{might: 5, id: holder}]}
  Bo: {}
steps:
  - Ana plays Ki Barrier targeting holder
  - Ana ends the turn
  - Bo plays Hextech Ray targeting holder
expect:
  holder: {damage: 3}
