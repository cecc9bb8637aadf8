title: Damage reaches her last, and an equal is not saved
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [Soraka Wanderer, {might: 4, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Soraka Wanderer: {at: left}
  guard: {at: trash}
---
title: Saves a smaller friend beside her but not one elsewhere
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: foe}]
    at: {left: [Soraka Wanderer, {might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Ana plays Vengeance targeting foe
expect:
  guard: {at: base, exhausted: true, damage: 0}
  foe: {at: trash}
---
title: Dying with a smaller friend, she still saves it
players:
  Ana: {}
  Bo: {at: {left: [Soraka Wanderer, {might: 3, id: patient}]}}
steps:
  - Ana plays Unchecked Power
expect:
  Soraka Wanderer: {at: trash}
  patient: {at: base, damage: 0, exhausted: true}
