title: Neither a Standard Move nor a spell gets a unit home
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [Minotaur Reckoner]
steps:
  - illegal: Ana moves ally to base
  - Ana plays Flash targeting ally
expect:
  ally: {at: left}
---
title: A recall still sends an attacker home
players:
  Ana:
    base: [Minotaur Reckoner, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 5, id: guard, stunned: true}]}
steps:
  - Ana moves ally to left
expect:
  ally: {at: base}
