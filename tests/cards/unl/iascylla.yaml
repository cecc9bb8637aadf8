title: After a hold she drags an enemy in once the Main Phase starts
phase: start
players:
  Ana:
    at: {left: [Iascylla]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - resolve
  - check: {foe: {at: base}, Ana: {drew: 1}, game: {chain: [Iascylla]}}
choices:
  - Ana targets foe with Iascylla
expect:
  foe: {at: trash}
  Iascylla: {at: left}
---
title: She need not outlive the hold
phase: start
players:
  Ana:
    at: {left: [Iascylla, {might: 5, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana responds with Retreat targeting Iascylla
choices:
  - Ana targets foe with Iascylla
expect:
  foe: {at: trash}
  Iascylla: {at: hand}
