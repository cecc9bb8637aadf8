title: Stunning an enemy wakes it, and stunning a friend doesn't
players:
  Ana:
    base: [{card: Eclipse Herald, exhausted: true}, {might: 2, id: ally}]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Rune Prison targeting ally
  - resolve chain
  - check:
      Eclipse Herald: {exhausted: true, might: 7}
  - Ana plays Rune Prison targeting foe
  - resolve chain
  - check:
      Eclipse Herald: {exhausted: false, might: 8}
  - Ana ends the turn
expect:
  Eclipse Herald: {might: 7}
---
title: A unit that is stunned already doesn't count
players:
  Ana: {base: [{card: Eclipse Herald, exhausted: true}]}
  Bo: {base: [{might: 2, id: foe, stunned: true}]}
steps:
  - Ana plays Rune Prison targeting foe
expect:
  Eclipse Herald: {exhausted: true, might: 7}
