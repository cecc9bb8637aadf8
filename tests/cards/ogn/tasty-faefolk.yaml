title: Its death gives two exhausted runes and a card
players:
  Ana: {}
  Bo: {base: [Tasty Faefolk], runes: {Calm: 1}}
steps:
  - Ana plays Vengeance targeting Tasty Faefolk
expect:
  Bo: {drew: 1, channeled: 2, runes: 3, ready_runes: 1}
  Tasty Faefolk: {has: [Accelerate]}
---
title: Tasty Faefolk enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Tasty Faefolk with Accelerate
expect:
  Tasty Faefolk: {exhausted: false}
  Ana: {paid: {energy: 8, power: 1}}
