title: A buff pays for 3 Might this turn
players:
  Ana: {base: [{might: 2, id: ally}, {might: 2, id: veteran, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Call to Glory targeting ally with the additional cost
  - resolve chain
  - check:
      ally: {might: 5}
  - Ana ends the turn
expect:
  ally: {might: 2}
  veteran: {buffed: false}
  Ana: {paid: {energy: 0, power: 0}}
  Call to Glory: {has: [Reaction]}
---
title: Otherwise it costs 3
players:
  Ana: {base: [{might: 2, id: ally, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Call to Glory targeting ally
expect:
  ally: {might: 6}
  Ana: {paid: {energy: 3, power: 0}}
