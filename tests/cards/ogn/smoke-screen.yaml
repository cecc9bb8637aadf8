title: Four Might less for the turn
players:
  Ana: {}
  Bo: {base: [{might: 7, id: giant}]}
steps:
  - Ana plays Smoke Screen targeting giant
  - resolve chain
  - check:
      giant: {might: 3}
  - Ana ends the turn
expect:
  giant: {might: 7}
  Smoke Screen: {has: [Reaction]}
---
title: A small unit stops at 1
players:
  Ana: {}
  Bo: {base: [{might: 3, id: foe}]}
steps:
  - Ana plays Smoke Screen targeting foe
expect:
  foe: {might: 1}
